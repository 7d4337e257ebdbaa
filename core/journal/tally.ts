// Counts kept beside the entries and changed with them, so that insights never have to read the entries.
import { toWall } from '../calendar/zone.js';
import { DAY, SECOND, toIso } from '../time.js';
import type { FunnelState, JournalEntry } from './entry.js';

export const DURATION_STEP = 5 * SECOND;
export const LONGEST_INTENTION = 280;
const LONGEST_COUNTED = 1200 * SECOND;

type Counter =
  | 'complete'
  | 'declined'
  | `left at ${FunnelState}`
  | 'breathed'
  | 'skipped breathing'
  | 'no breathing'
  | `lasted ${number}`;

export type Counts = Partial<Record<Counter, number>>;

export interface WeekTally {
  /** Its Monday, as 2026-10-12. */
  week: string;
  counts: Counts;
}

export interface IntentionTally {
  key: string;
  /** As it was first typed. */
  text: string;
  count: number;
}

export function weekOf(instant: number, timeZone: string): string {
  const wall = toWall(instant, timeZone);
  const sinceMonday = (new Date(wall).getUTCDay() + 6) % 7;
  return toIso(wall - sinceMonday * DAY).slice(0, 10);
}

function countersOf({ status, abandonedAt, branch, didBreathe, durationMs }: JournalEntry): Counter[] {
  if (status === 'declined') return ['declined'];
  if (status === 'abandoned') return [`left at ${abandonedAt ?? 'WELCOME'}`];
  const breathing = didBreathe ? 'breathed' : branch === 'breath_yes' ? 'skipped breathing' : 'no breathing';
  return ['complete', breathing, `lasted ${Math.round(Math.min(durationMs, LONGEST_COUNTED) / DURATION_STEP)}`];
}

/** `sign` is -1 to take an entry back out. */
export const countsOf = (entry: JournalEntry, sign: 1 | -1): Counts =>
  Object.fromEntries(countersOf(entry).map((counter) => [counter, sign]));

export function sumCounts(all: Counts[]): Counts {
  const sum: Record<string, number> = {};
  for (const counts of all)
    for (const [counter, count = 0] of Object.entries(counts)) sum[counter] = (sum[counter] ?? 0) + count;
  return Object.fromEntries(Object.entries(sum).filter(([, count]) => count !== 0));
}

/** "To slow down." and "I want to slow down" are one intention: "slow down". Empty where there is none. */
export function intentionKey({ answers }: JournalEntry): string {
  return (answers?.intention ?? '')
    .slice(0, LONGEST_INTENTION)
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[\s.!…]+/g, ' ')
    .trim()
    .replace(/^(?:(?:i want|i'd like|i would like|i intend|my intention is) )?to /, '');
}
