import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { endOf, startOf } from '../../../core/agenda/timing.js';
import type { Handoff } from '../../../core/ritual/handoff.js';

/**
 * The meeting that a ritual was opened for, as it now stands: nothing once it has ended or left the calendar. It may
 * have moved, or have been only remembered, with no title, and now be read afresh under another id.
 */
export function liveMeeting({ meeting }: Handoff, meetings: AgendaMeeting[], now: number): AgendaMeeting | undefined {
  if (!meeting) return undefined;
  const isTheSame = (other: AgendaMeeting): boolean =>
    startOf(other) === startOf(meeting) && (meeting.title ? other.title === meeting.title : other.kind === 'client');
  const known = meetings.find(({ id }) => id === meeting.id) ?? meetings.find(isTheSame);
  return known && now < endOf(known) ? known : undefined;
}

/** A meeting that was handed over with no id did not come from the agenda, so it stands until it ends. */
export const unlistedMeeting = ({ meeting }: Handoff, now: number): Handoff['meeting'] =>
  meeting && !meeting.id && now < endOf({ ...meeting, end: meeting.end ?? null }) ? meeting : undefined;
