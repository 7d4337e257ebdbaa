// Rows that the advisor removed by hand, as hashes. A meeting that is moved afterwards is seen again.
import type { Meeting } from '../calendar/types.js';
import { DAY } from '../time.js';
import { slotOf } from './entry.js';
import { fingerprint } from '../fingerprint.js';

/** Hash to the start of the meeting. */
export type Removals = Record<string, number>;

/** After a restart another source may name the meeting first, so its title and start identify it too. */
const hashesOf = (meeting: Meeting): string[] =>
  [`${meeting.id} ${meeting.start}`, ...(meeting.title ? [slotOf(meeting)] : [])].map(fingerprint);

export function withoutRemoved<Row extends Meeting>(meetings: Row[], removals: Removals): Row[] {
  const starts = new Set(Object.values(removals));
  return meetings.filter(
    (meeting) => !starts.has(Date.parse(meeting.start)) || !hashesOf(meeting).some((hash) => hash in removals),
  );
}

export function withRemoval(removals: Removals, meeting: Meeting, isRemoved: boolean, now: number): Removals {
  const hashes = hashesOf(meeting);
  const others = Object.entries(removals).filter(([hash, start]) => !hashes.includes(hash) && now - start < 2 * DAY);
  const own = hashes.map((hash) => [hash, Date.parse(meeting.start)] as const);
  return Object.fromEntries(isRemoved ? [...others, ...own] : others);
}
