import { messageOf } from '../../faults.js';
import { SECOND } from '../../time.js';
import { timeLimit } from '../../network/time-limit.js';
import { MAX_REPLY_BYTES } from './reply-text.js';
import { type Action, type Handler, protocolError, type ProtocolError, type Variables } from './types.js';
import { fillVariables } from './variables.js';

function asText(result: unknown): string | undefined {
  if (result === undefined || result === null) return undefined;
  const text = typeof result === 'string' ? result : JSON.stringify(result);
  // Without a cap, actions that repeat each other's results could grow them without end.
  if (text.length > MAX_REPLY_BYTES) throw new RangeError('The result is longer than a reply may be.');
  return text;
}

const fillParameters = ({ parameters }: Action, variables: Variables): Action['parameters'] =>
  JSON.parse(JSON.stringify(parameters), (_key, value: unknown) =>
    typeof value === 'string' ? fillVariables(value, variables) : value,
  ) as Action['parameters'];

/** Runs one action within its time-out. Never rejects. */
export async function callHandler(
  handler: Handler,
  action: Action,
  variables: Variables,
  signal?: AbortSignal,
): Promise<{ kind: 'result'; text?: string } | ProtocolError> {
  const timedOut = new Error(`No result within ${action.timeoutMs / SECOND} s.`);
  const limit = timeLimit(action.timeoutMs, timedOut, signal);
  try {
    const result = await limit.race(handler.run(fillParameters(action, variables), { signal: limit.signal }));
    return { kind: 'result', text: asText(result) };
  } catch (error) {
    return protocolError(error === timedOut ? 'timeout' : 'handler-failed', messageOf(error), action.id);
  } finally {
    limit.release();
  }
}
