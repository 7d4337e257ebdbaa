import type { Meeting } from '../calendar/types.js';
import { startOfDay } from '../calendar/zone.js';
import { HOUR, MINUTE } from '../time.js';
import type { AgendaMeeting } from './agenda-meeting.js';
import { areOfOnePerson } from './page-calendars.js';

/** Anything longer is a block of time, such as a conference, that the advisor can step out of. */
const LONGEST_CALL = 2 * HOUR;
const ASSUMED_LENGTH = 30 * MINUTE;
const BACK_TO_BACK_GAP = 5 * MINUTE;
const LATE_BY = 2 * MINUTE;
/** An advisor held up by the meeting before is still on their way to this one. */
const LATE_WHEN_HELD_UP = 5 * MINUTE;

export const startOf = ({ start }: Pick<Meeting, 'start'>): number => Date.parse(start);
export const endOf = (meeting: Pick<Meeting, 'start' | 'end'>): number =>
  meeting.end ? Date.parse(meeting.end) : startOf(meeting) + ASSUMED_LENGTH;

const isWithOthers = ({ kind, practice }: AgendaMeeting): boolean =>
  (kind === 'client' || kind === 'call') && !practice;

const isCall = (meeting: AgendaMeeting): boolean =>
  isWithOthers(meeting) && endOf(meeting) > startOf(meeting) && endOf(meeting) - startOf(meeting) <= LONGEST_CALL;

export const holdsBackNudges = (meeting: AgendaMeeting): boolean =>
  isCall(meeting) && !meeting.free && !meeting.mayBeGone && (!meeting.unsure || Boolean(meeting.elseCall));

/** Whether the time to warm up for it has come. */
export const isWarmUpDue = ({ dueAt = Infinity }: AgendaMeeting, now: number): boolean => dueAt <= now;

/** From when it is too late to warm up for a meeting. */
export const lastChance = (meeting: Pick<Meeting, 'start'>, wasHeldUp: boolean): number =>
  startOf(meeting) + (wasHeldUp ? LATE_WHEN_HELD_UP : LATE_BY);

const clientCalls = (meetings: AgendaMeeting[]): AgendaMeeting[] =>
  meetings.filter((meeting) => meeting.kind === 'client' && isCall(meeting));

const follows = (earlier: AgendaMeeting, later: AgendaMeeting): boolean =>
  areOfOnePerson(earlier, later) &&
  startOf(later) > startOf(earlier) &&
  startOf(later) - endOf(earlier) <= BACK_TO_BACK_GAP;

/** How many of today's client meetings start as another ends. */
export function backToBackToday(meetings: AgendaMeeting[], now: number, timeZone: string): number {
  const [from, to] = [startOfDay(now, timeZone), startOfDay(now, timeZone, 1)];
  const today = clientCalls(meetings).filter((meeting) => from <= startOf(meeting) && startOf(meeting) < to);
  return today.filter((meeting) => today.some((other) => follows(other, meeting))).length;
}

/** The client meetings that follow one another after `first`, with no break. */
export function followersOf(first: AgendaMeeting, meetings: AgendaMeeting[]): AgendaMeeting[] {
  const run = isCall(first) ? [first] : [];
  for (const meeting of clientCalls(meetings)) if (run.some((member) => follows(member, meeting))) run.push(meeting);
  return run.slice(1);
}

/** How many client meetings follow one another from `first` on, counting it; 1 unless it opens such a run. */
export const backToBackRun = (first: AgendaMeeting, meetings: AgendaMeeting[]): number =>
  clientCalls(meetings).some((other) => follows(other, first)) ? 1 : 1 + followersOf(first, meetings).length;

/** Whether there is still a moment, and a reason, to warm up for it. */
const isAhead = (meeting: AgendaMeeting, now: number): boolean =>
  now < (meeting.warmedUp ? startOf(meeting) : lastChance(meeting, Boolean(meeting.isHeldUp)));

export interface Day {
  /** The next client meeting, which may be on a later day. */
  next?: AgendaMeeting;
  /** Meetings in progress, other than `next`. */
  current: AgendaMeeting[];
  /** The others that are still to start today. */
  later: AgendaMeeting[];
}

export function restOfDay(meetings: AgendaMeeting[], now: number, timeZone: string): Day {
  const next = meetings.find((meeting) => meeting.kind === 'client' && isAhead(meeting, now));
  const midnight = startOfDay(now, timeZone, 1);
  const others = meetings.filter((meeting) => meeting !== next);
  return {
    next,
    current: others.filter((meeting) => startOf(meeting) <= now && now < endOf(meeting)),
    later: others.filter((meeting) => now < startOf(meeting) && startOf(meeting) < midnight),
  };
}
