// An intention stays with its meeting until the day ends. It is held in memory, and never written to disk.
import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { endOf, followersOf, startOf } from '../agenda/timing.js';
import { startOfDay } from '../calendar/zone.js';
import { HOUR, MINUTE } from '../time.js';

export interface NewIntention {
  meetingId: string;
  text: string;
  clientName?: string;
  /** The run that its reflection refers to: the one that last showed it, or else the one that set it. */
  runId: string;
}

export interface CarriedIntention extends NewIntention {
  /** Only for a meeting that was known by its time alone, since it has another id once its calendar is read. */
  start?: string;
  lapsesAt: number;
  /** When a clock that had jumped past `lapsesAt` was first seen. */
  hiddenAt?: number;
}

export interface Today {
  meetings: AgendaMeeting[];
  now: number;
  timeZone: string;
}

const isFor = ({ meetingId, start }: CarriedIntention, meeting: AgendaMeeting): boolean =>
  meetingId === meeting.id || (start === meeting.start && meeting.kind === 'client');

export const unlapsed = (all: CarriedIntention[], now: number): CarriedIntention[] =>
  all.filter(({ lapsesAt }) => now < lapsesAt);

const ALARM_IS_LATE_AFTER = 5 * MINUTE;

export const erasedAt = ({ lapsesAt, hiddenAt }: CarriedIntention): number =>
  hiddenAt === undefined ? lapsesAt : hiddenAt + HOUR;

/** An intention is erased as its day ends. A clock that jumps past that may be wrong, so then it is kept unseen for an hour. */
export const stillHeld = (all: CarriedIntention[], now: number): CarriedIntention[] =>
  all
    .map(({ hiddenAt = now, ...each }) => (now - each.lapsesAt > ALARM_IS_LATE_AFTER ? { ...each, hiddenAt } : each))
    .filter((each) => now < erasedAt(each));

export const intentionFor = (
  all: CarriedIntention[],
  meeting: AgendaMeeting | undefined,
  now: number,
): CarriedIntention | undefined => meeting && unlapsed(all, now).find((each) => isFor(each, meeting));

/** A practice is not real, and a meeting on a later day would find its intention gone. */
export const canCarry = (meeting: AgendaMeeting, now: number, timeZone: string): boolean =>
  !meeting.practice && startOf(meeting) < startOfDay(now, timeZone, 1);

/** A meeting has one intention, so a new one takes the place of the old. */
export function withIntention(
  all: CarriedIntention[],
  added: NewIntention,
  { meetings, now, timeZone }: Today,
): CarriedIntention[] {
  const meeting = meetings.find(({ id }) => id === added.meetingId);
  if (!meeting || !canCarry(meeting, now, timeZone)) return all;
  const carried = { ...added, ...(meeting.remembered && { start: meeting.start }) };
  return [...all.filter((each) => !isFor(each, meeting)), { ...carried, lapsesAt: startOfDay(now, timeZone, 1) }];
}

/** The client meetings that run back to back after this one, and have no intention yet. */
export const meetingsToSetAhead = (
  all: CarriedIntention[],
  first: AgendaMeeting,
  { meetings, now, timeZone }: Today,
): AgendaMeeting[] =>
  followersOf(first, meetings).filter((each) => canCarry(each, now, timeZone) && !intentionFor(all, each, now));

/** The earliest meeting that has ended and has not been asked about. */
export function nextReflection(
  all: CarriedIntention[],
  meetings: AgendaMeeting[],
  now: number,
): { meeting: AgendaMeeting; intention: CarriedIntention } | undefined {
  for (const meeting of meetings) {
    const intention = intentionFor(all, meeting, now);
    if (intention && endOf(meeting) <= now) return { meeting, intention };
  }
  return undefined;
}

/** Where the form for setting intentions ahead keeps its text, among a ritual's `extraDrafts`. */
export const draftKey = (field: 'name' | 'intention', meetingId: string): string => `${field} ${meetingId}`;

export const meetingsBeingSet = (drafts: Record<string, string>, meetings: AgendaMeeting[]): AgendaMeeting[] =>
  meetings.filter(({ id }) => draftKey('name', id) in drafts || draftKey('intention', id) in drafts);
