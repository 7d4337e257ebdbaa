import { isRecord, isSameData } from '../../same-data.js';
import { defaultCompanion } from './parse.js';
import type { Companion } from './schema.js';

type Tree = Record<string, unknown>;

export function differences(before: Tree, after: Tree): Tree {
  const changed = Object.entries(after).filter(([key, value]) => !isSameData(before[key], value));
  return Object.fromEntries(
    changed.map(([key, value]) => {
      const earlier = before[key];
      return [key, isRecord(earlier) && isRecord(value) ? differences(earlier, value) : value];
    }),
  );
}

/** The opposite of `differences`. A list is one field. */
export function withChanges<Whole extends Tree>(whole: Whole, changes: Tree): Whole {
  const changed = Object.entries(changes).map(([key, value]) => {
    const earlier = whole[key];
    return [key, isRecord(earlier) && isRecord(value) ? withChanges(earlier, value) : (value ?? earlier)];
  });
  return { ...whole, ...Object.fromEntries(changed) } as Whole;
}

/** Only what a firm changed: this is what is stored and exported, so that the defaults can go on improving. */
export const ownPart = (companion: Companion): object => ({ version: 1, ...differences(defaultCompanion, companion) });

/** The dotted paths at which two definitions differ. */
export function changedFields(before: unknown, after: unknown, path: string[] = []): string[] {
  if (!isRecord(before) || !isRecord(after)) return isSameData(before, after) ? [] : [path.join('.')];
  return Object.keys({ ...before, ...after }).flatMap((key) => changedFields(before[key], after[key], [...path, key]));
}

/** Two sets of changes to `base`, together. Where both changed a field, `mine` stands. A list is one field. */
export function mergedChanges(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (!isRecord(base) || !isRecord(mine) || !isRecord(theirs)) return isSameData(base, mine) ? theirs : mine;
  const fields = Object.keys({ ...mine, ...theirs }).map((key) => [
    key,
    mergedChanges(base[key], mine[key], theirs[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** One entry in the append-only list of saves. The last is the definition in force. */
export interface SavedChange {
  savedAt: string;
  fields: string[];
  definition: object;
  /** Where its avatar is kept, if it has one. */
  avatarKey?: `avatar ${string}`;
}

export type SaveListing = Pick<SavedChange, 'savedAt' | 'fields'> & { id: number };

/** How the studio reads the saves. */
export interface CompanionHistory {
  /** Oldest first. */
  list(): Promise<SaveListing[]>;
  definition(id: number): Promise<object>;
}
