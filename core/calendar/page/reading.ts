import { shortHash } from '../../fingerprint.js';
import { DAY, toIso } from '../../time.js';
import { findJoinUrl } from '../join-link.js';
import { placeIn } from '../place.js';
import type { CalendarLabel, Meeting, PageReading, Problem, Span } from '../types.js';
import { fromWall, toWall } from '../zone.js';
import { dayOf, type WallRange } from './grammar.js';
import { normalize, textOf } from './text.js';

/** A timed event as the page shows it, in wall time. */
export interface PageEvent extends WallRange {
  id: string;
  seriesId?: string;
  calendarId?: string;
  title: string;
  /** Text that may hold a join link. */
  details?: string;
  location?: string;
  isWithdrawn?: boolean;
  isFree?: boolean;
  isAway?: boolean;
  isPrivate?: boolean;
}

/** `other` was understood and is no meeting: all-day, a task, out of office. */
export type ReadResult<Event = PageEvent> = Event | 'other' | 'unreadable';

export interface Shown {
  days: number[];
  /** Whatever else decides which events are drawn. Only a hash of it leaves the page. */
  layout: unknown[];
  mayShowMore?: true;
}

/** Events that a full day keeps under a "+3" button. */
export interface Overflow {
  /** Its day, or all those that it may be for. */
  days: number[];
  count: number;
}

export const overflowCount = (button: Element): number => Number(/\d{1,4}/.exec(normalize(textOf(button)))?.[0] ?? 0);

/** What one calendar's reader found. Days are wall midnights. */
export interface PageScan {
  view: NonNullable<PageReading['view']>;
  /** Where two have one id, the first counts. */
  results: ReadResult[];
  colleagueEvents?: PageEvent[];
  calendars?: CalendarLabel[];
  overflows?: Overflow[];
  shown: Shown;
  wholeDays?: number[];
  emptyDays?: number[];
  /** For a page that knows better than `view.zone` alone. */
  toInstant?: (wall: number) => number;
}

export const isEvent = <Event extends object>(result: ReadResult<Event>): result is Event => typeof result === 'object';

/** Every day from the first of these to the last. No view is longer than a year, so a wider spread is damage. */
export function daysBetween(someDays: number[]): number[] {
  const days = someDays.filter(Number.isFinite).sort((a, b) => a - b);
  const [first = 0] = days;
  const length = Math.min(((days.at(-1) ?? -DAY) - first) / DAY + 1, 366);
  return Array.from({ length }, (_, index) => first + index * DAY);
}

const countUnreadable = (results: ReadResult[]): number => results.filter((result) => result === 'unreadable').length;

function problemsOf(results: ReadResult[]): Problem[] {
  const count = countUnreadable(results);
  if (!count) return [];
  const found = `Found ${count} ${count === 1 ? 'event' : 'events'} on the calendar page`;
  return results.some(isEvent)
    ? [{ code: 'unreadable-event', count, message: `${found} that could not be read.` }]
    : [{ code: 'none-understood', count, message: `${found}, but none was understood.` }];
}

/** Days that are over hide nothing that could be nudged. */
function hiddenEvents(overflows: Overflow[], today: number): Problem[] {
  const count = overflows
    .filter(({ days }) => !days.every((day) => day < today))
    .reduce((sum, overflow) => sum + overflow.count, 0);
  const message = `This view hides ${count} ${count === 1 ? 'event' : 'events'} on its full days. The week view shows them.`;
  return count > 0 ? [{ code: 'hidden-events', count, message }] : [];
}

/** Neighbouring days make one span. */
function spansOf(days: number[], toTime: (wall: number) => string): Span[] {
  const spans: Span[] = [];
  for (const day of [...new Set(days)].filter(Number.isFinite).sort((a, b) => a - b)) {
    const last = spans.at(-1);
    if (last?.to === toTime(day)) last.to = toTime(day + DAY);
    else spans.push({ from: toTime(day), to: toTime(day + DAY) });
  }
  return spans;
}

function toMeeting(event: PageEvent, toTime: (wall: number) => string): Meeting {
  const { id, seriesId, calendarId, title, details, location } = event;
  const start = toTime(event.start);
  const end = event.end === null ? null : toTime(event.end);
  // A start inside the hour that clocks skip moves forward, possibly past its end.
  const meeting: Meeting = { id, title, start, end: end && end < start ? start : end, ...placeIn(location) };
  const joinUrl = details && findJoinUrl(details);
  if (seriesId) meeting.seriesId = seriesId;
  if (calendarId) meeting.calendarId = calendarId;
  if (joinUrl) meeting.joinUrl = joinUrl;
  if (event.isFree) meeting.free = true;
  if (event.isPrivate) meeting.private = true;
  return meeting;
}

export function toReading(scan: PageScan, now: Date): PageReading {
  const {
    view,
    results,
    shown,
    calendars,
    colleagueEvents = [],
    overflows = [],
    wholeDays = [],
    emptyDays = [],
  } = scan;
  const toTime = (wall: number): string => toIso(scan.toInstant?.(wall) ?? fromWall(wall, view.zone.zone));
  const toMeetings = (some: PageEvent[]): Meeting[] =>
    some.toSorted((a, b) => a.start - b.start).map((event) => toMeeting(event, toTime));
  // A meeting that is missing from a full day may be under its button.
  const fullDays = new Set(overflows.flatMap(({ days }) => days));
  const notFull = (days: number[]): number[] => days.filter((day) => !fullDays.has(day));
  const seen = new Set<string>();
  const events = results.filter(isEvent).filter(({ id }) => !seen.has(id) && seen.add(id));
  const onlyColleagues = colleagueEvents.filter(({ id, isWithdrawn }) => !seen.has(id) && !isWithdrawn);
  const away = events.filter(({ isWithdrawn, isAway }) => isAway && !isWithdrawn);
  return {
    meetings: toMeetings(events.filter(({ isWithdrawn, isAway }) => !isAway && !isWithdrawn)),
    ...(away.length > 0 && { away: toMeetings(away) }),
    withdrawn: toMeetings(events.filter(({ isWithdrawn }) => isWithdrawn)),
    ...(onlyColleagues.length > 0 && { colleagueMeetings: toMeetings(onlyColleagues) }),
    ...(calendars && { calendars }),
    covered: spansOf(notFull(wholeDays), toTime),
    emptyDays: spansOf(emptyDays, toTime),
    shown: {
      ...shown,
      days: spansOf(notFull(shown.days), toTime),
      // An event that can no longer be read has not gone.
      layout: shortHash(JSON.stringify([shown.layout, countUnreadable(results)])),
    },
    problems: [...problemsOf(results), ...hiddenEvents(overflows, dayOf(toWall(now.getTime(), view.zone.zone)))],
    view,
  };
}
