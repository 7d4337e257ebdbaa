// Rows that the advisor removed by hand, as hashes. A meeting that is moved afterwards is seen again.
import { fingerprint } from '../fingerprint.js';
import { DAY } from '../time.js';
import type { AgendaMeeting } from './agenda-meeting.js';
import { slotOf } from './entry.js';
import { rememberedId, type RememberedTime } from './remembered.js';

/** Hash to the start of the meeting. */
export type Removals = Record<string, number>;

const hashOfId = (id: string, start: string): string => fingerprint(`${id} ${start}`);
const hashOfTime = (time: Pick<RememberedTime, 'start' | 'end' | 'kind'>): string =>
  hashOfId(rememberedId(time), time.start);

/** After a restart another source may name the meeting first, so its title and start identify it too. */
const ownHashes = (meeting: AgendaMeeting): string[] => [
  hashOfId(meeting.id, meeting.start),
  ...(meeting.title ? [fingerprint(slotOf(meeting))] : []),
];

/** It may have been removed as a remembered row, which a page that shows no ends would have left without one. */
const allHashes = (meeting: AgendaMeeting): string[] => [
  ...ownHashes(meeting),
  hashOfTime(meeting),
  hashOfTime({ ...meeting, end: null }),
];

export function withoutRemoved(meetings: AgendaMeeting[], removals: Removals): AgendaMeeting[] {
  const starts = new Set(Object.values(removals));
  return meetings.filter(
    (meeting) => !starts.has(Date.parse(meeting.start)) || !allHashes(meeting).some((hash) => hash in removals),
  );
}

export function withRemoval(removals: Removals, meeting: AgendaMeeting, isRemoved: boolean, now: number): Removals {
  const hashes = allHashes(meeting);
  const others = Object.entries(removals).filter(([hash, start]) => !hashes.includes(hash) && now - start < 2 * DAY);
  const own = ownHashes(meeting).map((hash) => [hash, Date.parse(meeting.start)] as const);
  return Object.fromEntries(isRemoved ? [...others, ...own] : others);
}

/** Once a reading has shown these times to be free, a meeting that is booked into one must be seen. */
export function withoutRemovalsOf(removals: Removals, freed: RememberedTime[]): Removals {
  const hashes = new Set(freed.map(hashOfTime));
  return Object.fromEntries(Object.entries(removals).filter(([hash]) => !hashes.has(hash)));
}
