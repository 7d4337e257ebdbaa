// When the advisor can stop for a moment before a client meeting.
import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { areOfOnePerson } from '../agenda/page-calendars.js';
import { endOf, holdsBackNudges, lastChance, startOf } from '../agenda/timing.js';
import { MINUTE } from '../time.js';

const LONGEST_TRAVEL = 90 * MINUTE;
const TRAVEL_ENDS_WITHIN = 15 * MINUTE;

export interface Moment {
  /** The start of the meeting, or of the travel to it. */
  leaveAt: number;
  /** The lead before that, from which the badge shows. */
  dueAt: number;
  /** When to notify. */
  at: number;
  /** From here on it is too late. */
  until: number;
  isHeldUp: boolean;
  travel?: AgendaMeeting;
}

export interface MomentRules {
  leadMinutes: number;
  notifyDuringMeetings: boolean;
}

interface Period {
  meeting: AgendaMeeting;
  start: number;
  end: number;
}

const periodOf = (meeting: AgendaMeeting): Period => ({ meeting, start: startOf(meeting), end: endOf(meeting) });

/** Prepares a day, soonest first, and returns the way to ask for the moment of any meeting in it. */
export function momentsIn(meetings: AgendaMeeting[], rules: MomentRules): (meeting: AgendaMeeting) => Moment {
  const calls = meetings.filter(holdsBackNudges).map(periodOf);
  const trips = meetings
    .filter(({ kind }) => kind === 'travel')
    .map(periodOf)
    .filter(({ start, end }) => end - start <= LONGEST_TRAVEL);

  /** A drive that another client meeting follows first was the way to that one. */
  const travelTo = (meeting: AgendaMeeting, start = startOf(meeting)): Period | undefined =>
    trips.find(
      (trip) =>
        trip.start < start &&
        Math.abs(start - trip.end) <= TRAVEL_ENDS_WITHIN &&
        areOfOnePerson(trip.meeting, meeting) &&
        !calls.some(
          (call) =>
            call.meeting.kind === 'client' &&
            trip.end <= call.start &&
            call.start < start &&
            areOfOnePerson(call.meeting, meeting),
        ),
    );

  /** Calls are in order of their start, so one pass also waits for those that begin meanwhile. */
  const firstFree = (from: number, meeting: AgendaMeeting): number =>
    calls.reduce(
      (free, call) =>
        call.start <= free && free < call.end && areOfOnePerson(call.meeting, meeting) ? call.end : free,
      from,
    );

  return (meeting) => {
    const travel = meeting.practice ? undefined : travelTo(meeting);
    const leaveAt = travel?.start ?? startOf(meeting);
    const dueAt = leaveAt - rules.leadMinutes * MINUTE;
    const waits = !rules.notifyDuringMeetings && !meeting.practice;
    const at = waits ? Math.min(firstFree(dueAt, meeting), leaveAt) : dueAt;
    const isHeldUp = at > dueAt;
    return { leaveAt, dueAt, at, until: lastChance(meeting, isHeldUp), isHeldUp, travel: travel?.meeting };
  };
}
