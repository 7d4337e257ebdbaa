import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { startOf } from '../agenda/timing.js';
import { toIso } from '../time.js';
import { meetingKeyOf } from './entry.js';
import { type CountedMeeting, recordKey } from './records.js';

export interface Recount {
  /** The rows of the agenda that are counted. */
  counted: AgendaMeeting[];
  /** What to put in the journal, and to take out. */
  added: CountedMeeting[];
  withdrawn: CountedMeeting[];
}

function toRecord(meeting: AgendaMeeting): CountedMeeting {
  const meetingKey = meeting.rememberedKey ?? meetingKeyOf(meeting.id);
  return { start: toIso(startOf(meeting)), ...(meetingKey && { meetingKey }) };
}

function recordsNotAmong(meetings: AgendaMeeting[], others: AgendaMeeting[]): CountedMeeting[] {
  const keys = new Set(others.map(toRecord).map(recordKey));
  return meetings.map(toRecord).filter((record) => !keys.has(recordKey(record)));
}

/**
 * Client meetings count once they have begun. One that is then moved, removed or given another kind is taken back,
 * but not one that has only gone from the agenda. `before` is what was last counted, and `notRemoved` is that without
 * the rows that the advisor has removed.
 */
export function recount(
  agenda: AgendaMeeting[],
  { before, notRemoved }: Record<'before' | 'notRemoved', AgendaMeeting[]>,
  { since, now }: { since: number; now: number },
): Recount {
  const counted = agenda.filter(
    (meeting) => meeting.kind === 'client' && !meeting.practice && since <= startOf(meeting) && startOf(meeting) <= now,
  );
  const isListed = ({ id }: AgendaMeeting): boolean => agenda.some((meeting) => meeting.id === id);
  const isUndone = (meeting: AgendaMeeting): boolean =>
    !notRemoved.includes(meeting) || (isListed(meeting) && startOf(meeting) >= since);
  return {
    counted,
    added: recordsNotAmong(counted, before),
    withdrawn: recordsNotAmong(before.filter(isUndone), counted),
  };
}
