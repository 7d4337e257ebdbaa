import { messageOf } from '../../faults.js';
import { isObject } from '../../same-data.js';
import { changedFields } from './changes.js';
import { valueAt } from './draft.js';
import { defaultCompanion, documentOf, parseCompanion } from './parse.js';
import type { Companion } from './schema.js';

/** The fields by which a firm limits the warm-up. */
const LIMITS = [
  'variables.session_locked',
  'guardrails',
  'rules',
  'tools',
  'prohibitedPhrases',
  'modes.ritual.prerequisites',
  'modes.check-in.prerequisites',
];

/** A misspelt part, or a switch outside its part, may have been meant as a limit. */
const isStray = ([key, value]: [string, unknown]): boolean =>
  !(key in defaultCompanion) &&
  (typeof value === 'object' || key in defaultCompanion.variables || key in defaultCompanion.modules);

function mayLimit(given: unknown): boolean {
  try {
    const document = documentOf(given);
    if (!isObject(document)) return false;
    const isSet = (path: string): boolean =>
      valueAt(document, path) !== undefined &&
      changedFields(valueAt(defaultCompanion, path), valueAt(document, path)).length > 0;
    return LIMITS.some(isSet) || Object.entries(document).some(isStray);
  } catch {
    // What cannot be read at all may hold anything.
    return true;
  }
}

const LOCKED_COMPANION: Companion = {
  ...defaultCompanion,
  variables: { ...defaultCompanion.variables, session_locked: true },
};

/**
 * The definition, or what stands in for a bad one, with the reason. It never throws. A slip elsewhere in a definition
 * must not switch off its lock, notice, regions or rules, so one that sets any of them stays locked until it is fixed.
 */
export function companionOrFallback(given: unknown): { companion: Companion; problem?: string } {
  try {
    return { companion: given ? parseCompanion(given) : defaultCompanion };
  } catch (error) {
    return { companion: mayLimit(given) ? LOCKED_COMPANION : defaultCompanion, problem: messageOf(error) };
  }
}
