import { shortHash } from '../../fingerprint.js';
import { DAY, toIso } from '../../time.js';
import { findJoinUrl } from '../join-link.js';
import type { Meeting, PageReading, Problem, Span } from '../types.js';
import { fromWall } from '../zone.js';
import type { WallRange } from './grammar.js';

/** A timed event as the page shows it, in wall time. */
export interface PageEvent extends WallRange {
  id: string;
  seriesId?: string;
  title: string;
  /** Text that may hold a join link. */
  place?: string;
  isWithdrawn?: boolean;
  isFree?: boolean;
  isPrivate?: boolean;
}

/** `other` was understood and is no meeting: all-day, a task, out of office, a colleague's. */
export type ReadResult<Event = PageEvent> = Event | 'other' | 'unreadable';

export interface Shown {
  days: number[];
  /** Whatever else decides which events are drawn. Only a hash of it leaves the page. */
  layout: unknown[];
  mayShowMore?: true;
}

/** What one calendar's reader found. Days are wall midnights. */
export interface PageScan {
  view: NonNullable<PageReading['view']>;
  /** Where two have one id, the first counts. */
  results: ReadResult[];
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
    ? [{ code: 'unreadable-event', message: `${found} that could not be read.` }]
    : [{ code: 'none-understood', message: `${found}, but none was understood.` }];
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

export function toReading({ view, results, shown, wholeDays = [], emptyDays = [], toInstant }: PageScan): PageReading {
  const toTime = (wall: number): string => toIso(toInstant?.(wall) ?? fromWall(wall, view.zone.zone));
  const meetings: Meeting[] = [];
  const withdrawn: Meeting[] = [];
  const seen = new Set<string>();
  const events = results.filter(isEvent).filter(({ id }) => !seen.has(id) && seen.add(id));
  for (const event of events.sort((a, b) => a.start - b.start)) {
    const { id, seriesId, title, place, isWithdrawn } = event;
    const start = toTime(event.start);
    const end = event.end === null ? null : toTime(event.end);
    // A start inside the hour that clocks skip moves forward, possibly past its end.
    const meeting: Meeting = { id, title, start, end: end && end < start ? start : end };
    const joinUrl = place && findJoinUrl(place);
    if (seriesId) meeting.seriesId = seriesId;
    if (joinUrl) meeting.joinUrl = joinUrl;
    if (event.isFree) meeting.free = true;
    if (event.isPrivate) meeting.private = true;
    (isWithdrawn ? withdrawn : meetings).push(meeting);
  }
  return {
    meetings,
    withdrawn,
    covered: spansOf(wholeDays, toTime),
    emptyDays: spansOf(emptyDays, toTime),
    shown: {
      ...shown,
      days: spansOf(shown.days, toTime),
      // An event that can no longer be read has not gone.
      layout: shortHash(JSON.stringify([shown.layout, countUnreadable(results)])),
    },
    problems: problemsOf(results),
    view,
  };
}
