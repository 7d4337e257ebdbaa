import { DAY } from '../../time.js';
import type { Owner } from '../invitation/owner.js';
import { findJoinUrl } from '../join-link.js';
import { type Component, type PropertyName, unescapeText, valueOf } from './text/component.js';
import { type Duration, parseDuration, parseTime, parseTimes, type TimeValue } from './time-value.js';
import { instantIn, wallIn, type Zone, type Zones } from './zones/zones.js';

/** What the events of one VCALENDAR share. */
export interface Calendar {
  zones: Zones;
  /** A hash of the calendar's own id or name, if it gives one. */
  id: string;
  owner: Owner;
  /** The same, or else a guess: good enough to tell colleagues from outsiders, but not to drop a declined meeting. */
  presumedOwner: Owner;
  /** The calendar is a cancellation message. */
  cancels: boolean;
}

export interface CalendarEvent {
  source: Component;
  calendar: Calendar;
}

const LINK_PLACES: PropertyName[] = [
  'CONFERENCE',
  'X-GOOGLE-CONFERENCE',
  'X-MICROSOFT-SKYPETEAMSMEETINGURL',
  'X-MICROSOFT-ONLINEMEETINGEXTERNALLINK',
  'LOCATION',
  'URL',
  'DESCRIPTION',
];

const INSTANT: Duration = { days: 0, exact: 0 };

export function timeOf({ source }: CalendarEvent, name: PropertyName): TimeValue | undefined {
  const line = source.line(name);
  return line === undefined ? undefined : parseTimes(line)[0];
}

/** Undefined for two different starts too: that is two events run together, and either title could be the wrong one. */
export function startOf(event: CalendarEvent): TimeValue | undefined {
  const [start, ...others] = event.source.lines('DTSTART').flatMap(parseTimes);
  if (!start || others.some((other) => other?.wall !== start.wall)) return undefined;
  // Outlook may write an all-day event as midnight to midnight.
  const allDay = start.wall % DAY === 0 && event.source.keyword('X-MICROSOFT-CDO-ALLDAYEVENT') === 'TRUE';
  return allDay ? { ...start, isDate: true } : start;
}

export const sequenceOf = ({ source }: CalendarEvent): number => Number(source.text('SEQUENCE')) || 0;

function timeBetween({ calendar: { zones } }: CalendarEvent, start: TimeValue, end: TimeValue): Duration {
  return { days: 0, exact: Math.max(zones.instantOf(end, zones.of(start)) - zones.instantOf(start), 0) };
}

/** How long the event lasts, or undefined if it says so unreadably. One that ends before it starts lasts no time. */
export function durationOf(event: CalendarEvent, start: TimeValue): Duration | undefined {
  const end = timeOf(event, 'DTEND');
  if (end) return timeBetween(event, start, end);
  const duration = event.source.keyword('DURATION');
  if (duration) return duration.startsWith('-') ? INSTANT : parseDuration(duration);
  return event.source.keyword('DTEND') ? undefined : INSTANT;
}

/** The length of an RDATE's PERIOD, from what follows its slash. */
export function periodLength(event: CalendarEvent, start: TimeValue, extent: string): Duration | undefined {
  const end = parseTime(extent, start.tzid);
  return end ? timeBetween(event, start, end) : parseDuration(extent);
}

export function endAfter(start: number, { days, exact }: Duration, zone: Zone): number {
  return (days ? instantIn(zone, wallIn(zone, start) + days * DAY) : start) + exact;
}

export function joinUrlOf({ source }: CalendarEvent): string | undefined {
  const places = LINK_PLACES.flatMap((name) => source.lines(name));
  return findJoinUrl(places.map((line) => unescapeText(valueOf(line))).join('\n'), source.text('LOCATION'));
}
