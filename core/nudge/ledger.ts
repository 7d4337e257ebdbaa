// What has been nudged, as hashes that expire. It is stored on disk, so a restart repeats nothing.
import { slotOf } from '../agenda/entry.js';
import { fingerprint } from '../agenda/fingerprint.js';
import type { Meeting } from '../calendar/types.js';
import { DAY } from '../time.js';

/** Hash to the time it was noted. */
export type Ledger = Record<string, number>;

/** `answered`: the advisor opened the warm-up for it. */
export type Fact = 'notified' | 'answered' | 'snoozed';

/** After a restart another source may name the meeting first, so its title and start identify it too. */
const atThisTime = (fact: Fact, meeting: Meeting): string[] => [
  fingerprint(`${fact} ${meeting.id} ${meeting.start}`),
  fingerprint(`${fact} ${slotOf(meeting)}`),
];
const atAnyTime = (fact: Fact, meeting: Meeting): string => fingerprint(`${fact} ${meeting.id}`);
const hashesOf = (fact: Fact, meeting: Meeting): string[] => [...atThisTime(fact, meeting), atAnyTime(fact, meeting)];

export const note = (ledger: Ledger, fact: Fact, meeting: Meeting, now: number): Ledger => ({
  ...ledger,
  ...Object.fromEntries(hashesOf(fact, meeting).map((hash) => [hash, now])),
});

export function erase(ledger: Ledger, fact: Fact, meeting: Meeting): Ledger {
  const hashes = hashesOf(fact, meeting);
  return Object.fromEntries(Object.entries(ledger).filter(([hash]) => !hashes.includes(hash)));
}

/** When a fact was noted. One from before a move counts only if it is recent, that is from `since` on. */
export function notedAt(ledger: Ledger, fact: Fact, meeting: Meeting, since: number): number | undefined {
  const exact = atThisTime(fact, meeting)
    .map((hash) => ledger[hash])
    .find((at) => at !== undefined);
  const beforeMove = ledger[atAnyTime(fact, meeting)];
  return exact ?? (beforeMove !== undefined && beforeMove >= since ? beforeMove : undefined);
}

export const withoutExpired = (ledger: Ledger, now: number): Ledger =>
  Object.fromEntries(Object.entries(ledger).filter(([, at]) => now - at < 2 * DAY));
