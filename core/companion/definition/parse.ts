import * as v from 'valibot';
import { messageOf } from '../../faults.js';
import { isObject, isRecord } from '../../same-data.js';
import { problemOf } from '../../validate.js';
import { type ValidationError, validationErrorsIn } from './validation-errors.js';
import { type Companion, CompanionSchema } from './schema.js';

const LARGEST_DEFINITION = 256 * 1024;
/** A 5 MB avatar as base64, and the rest. */
export const LARGEST_FILE = 7 * 1024 * 1024 + LARGEST_DEFINITION;
const TOO_LARGE = 'is larger than the limit: 256 KB, plus an avatar of up to 5 MB';

export class CompanionError extends TypeError {
  constructor(readonly validationErrors: ValidationError[]) {
    super(
      `Companion definition refused: ${validationErrors.map(({ field, problem }) => `${field} ${problem}`).join('; ')}.`,
    );
  }
}

const whole = (problem: string): CompanionError => new CompanionError([{ field: 'the definition', problem }]);

export function refuseLargeFile(size: number): void {
  if (size > LARGEST_FILE) throw whole(TOO_LARGE);
}

/** Text is read as JSON, and anything else is taken as it is. */
export function documentOf(json: unknown): unknown {
  if (typeof json !== 'string') return json;
  refuseLargeFile(json.length);
  try {
    // trim() takes a byte-order mark too.
    return JSON.parse(json.trim());
  } catch (error) {
    throw whole(`is not valid JSON (${messageOf(error)})`);
  }
}

/** The document with each field at fault put back to its default, so that the other fields can still be checked. */
function withoutFaults(document: object, issues: v.BaseIssue<unknown>[]): object {
  const copy = JSON.parse(JSON.stringify(document)) as object;
  for (const { path = [] } of issues) {
    // A list goes whole, so that the places of its other entries do not shift.
    const inList = path.findIndex(({ input }) => Array.isArray(input));
    const keys = path.slice(0, inList < 0 ? undefined : inList).map(({ key }) => String(key));
    const holder = keys.slice(0, -1).reduce<unknown>((outer, key) => isObject(outer) && outer[key], copy);
    if (isObject(holder)) Reflect.deleteProperty(holder, keys.at(-1) ?? '');
  }
  return copy;
}

/** The schema would take a list for an empty part. */
function listsForParts(given: object, model: object, path = ''): ValidationError[] {
  return Object.entries(model).flatMap(([key, part]: [string, unknown]) => {
    const value = (given as Record<string, unknown>)[key];
    if (!isRecord(part) || !isObject(value)) return [];
    return Array.isArray(value)
      ? [{ field: path + key, problem: 'must be an object, not a list' }]
      : listsForParts(value, part, `${path}${key}.`);
  });
}

const sizeOf = (document: object): number =>
  new TextEncoder().encode(JSON.stringify(document, (key, value: unknown) => (key === 'avatar' ? undefined : value)))
    .length;

/** The defaults do not count, so that the limit means the same before and after they are filled in. */
function refuseLargeDefinition(document: object): void {
  if (sizeOf(document) > LARGEST_DEFINITION + sizeOf(defaultCompanion)) throw whole(TOO_LARGE);
}

/** Takes a partial definition, as text or an object, over the default. Throws a TypeError that names each bad field. */
export function parseCompanion(json: unknown): Companion {
  const given = documentOf(json);
  if (!isRecord(given)) throw whole('must be a JSON object');
  // An editor's pointer to the JSON Schema is no part of the definition.
  const document = Object.fromEntries(Object.entries(given).filter(([key]) => key !== '$schema'));
  refuseLargeDefinition(document);

  const { success, output, issues = [] } = v.safeParse(CompanionSchema, document);
  const rest = success ? { success, output } : v.safeParse(CompanionSchema, withoutFaults(document, issues));
  const validationErrors = [
    ...listsForParts(document, defaultCompanion),
    ...issues.map((issue) => ({ field: v.getDotPath(issue) ?? 'the definition', problem: problemOf(issue) })),
    ...(rest.success ? validationErrorsIn(rest.output) : []),
  ];
  if (!success || validationErrors.length > 0) throw new CompanionError(validationErrors);
  refuseLargeDefinition(output);
  return output;
}

function frozen<Value>(value: Value): Value {
  if (isObject(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The specification's Lydia. */
export const defaultCompanion: Companion = frozen(v.parse(CompanionSchema, {}));
