// A definition while it is being edited: whole, but perhaps not yet valid.
import type { ValidationError } from './validation-errors.js';
import { CompanionError, parseCompanion } from './parse.js';
import { isHardStop } from '../rules/rule-list.js';
import type { Companion } from './schema.js';

type Tree = Record<string, unknown>;

/** A rule's name, which ends the path of its translated message, may hold dots of its own. */
const keysOf = (path: string): string[] => path.split(/(?<!\.ruleMessages\..*)\./);

export const valueAt = (draft: object, path: string): unknown =>
  keysOf(path).reduce<unknown>((outer, key) => (outer as Tree | undefined)?.[key], draft);

function withValueAt<Draft extends object>(draft: Draft, [key = '', ...rest]: string[], value: unknown): Draft {
  const inner = rest.length > 0 ? withValueAt((draft as Tree)[key] ?? {}, rest, value) : value;
  const entries = Object.entries({ ...draft, [key]: inner }).filter(([, each]) => each !== undefined);
  return (Array.isArray(draft) ? entries.map(([, each]) => each) : Object.fromEntries(entries)) as Draft;
}

/** A copy with one field changed, or removed if `value` is undefined. An emptied translation is removed too. */
export function withValue<Draft extends object>(draft: Draft, path: string, value: unknown): Draft {
  const isUntranslated = path.startsWith('translations.') && (value as string | unknown[])?.length === 0;
  return withValueAt(draft, keysOf(path), isUntranslated ? undefined : value);
}

export function check(draft: Companion): { valid?: Companion; validationErrors: ValidationError[] } {
  try {
    return { valid: parseCompanion(draft), validationErrors: [] };
  } catch (error) {
    if (error instanceof CompanionError) return { validationErrors: error.validationErrors };
    throw error;
  }
}

/** Nothing goes above a hard stop, and a hard stop goes below nothing else. */
export const canMove = (rules: Companion['rules'], from: number, to: number): boolean =>
  from !== to && to in rules && isHardStop(rules[from]) === isHardStop(rules[to]);

export const moved = (rules: Companion['rules'], from: number, to: number): Companion['rules'] =>
  rules.toSpliced(from, 1).toSpliced(to, 0, ...rules.slice(from, from + 1));
