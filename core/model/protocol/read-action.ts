import * as v from 'valibot';
import { SECOND } from '../../time.js';
import { describeIssue } from '../../validate.js';
import { attribute } from './tags.js';
import { ACTION_MODES, ACTION_TYPES, protocolError, type ReplyPart } from './types.js';
import { VARIABLE_NAME, variablesIn } from './variables.js';

const DEFAULT_ACTION_SECONDS = 5;
const MAX_ACTION_SECONDS = 30;

const ActionSchema = v.object({
  type: v.optional(v.picklist(ACTION_TYPES), 'tool'),
  mode: v.optional(v.picklist(ACTION_MODES), 'async'),
  name: v.string(),
  parameters: v.nullish(v.record(v.string(), v.unknown()), {}),
  output_key: v.nullish(v.pipe(v.string(), v.regex(new RegExp(`^\\$?${VARIABLE_NAME}$`), 'must be a variable name'))),
  depends_on: v.nullish(v.union([v.string(), v.array(v.string())]), []),
  timeout: v.nullish(v.pipe(v.number(), v.gtValue(0)), DEFAULT_ACTION_SECONDS),
});

function stringsIn(value: unknown): string[] {
  const strings: string[] = [];
  // A queue, since JSON may nest deeper than the call stack.
  const queue = [value];
  for (const item of queue) {
    if (typeof item === 'string') strings.push(item);
    else if (item && typeof item === 'object') for (const inner of Object.values(item)) queue.push(inner);
  }
  return strings;
}

/** One `<action>`, from its opening tag and its body, or the reason that it is none. */
export function readAction(id: string, tag: string, body: string): ReplyPart {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    return protocolError('bad-json', 'The action’s body is not JSON.', id);
  }

  const fields = { ...(json as object), type: attribute(tag, 'type'), mode: attribute(tag, 'mode') };
  const result = v.safeParse(ActionSchema, fields);
  if (!result.success) return protocolError('bad-action', `${result.issues.map(describeIssue).join('; ')}.`, id);

  const { output_key, depends_on, timeout, ...rest } = result.output;
  const action = {
    id,
    ...rest,
    outputKey: output_key?.replace('$', ''),
    dependsOn: [...new Set([depends_on].flat())],
    uses: variablesIn(stringsIn(rest.parameters).join(' ')),
    timeoutMs: Math.min(timeout, MAX_ACTION_SECONDS) * SECOND,
  };
  return { kind: 'action', action };
}
