import { type CalendarEvent, sequenceOf, timeOf } from './event.js';

const changedAt = (event: CalendarEvent): number =>
  (timeOf(event, 'LAST-MODIFIED') ?? timeOf(event, 'DTSTAMP'))?.wall ?? 0;

/** Above zero when `a` is the later revision. */
export const compareRevisions = (a: CalendarEvent, b: CalendarEvent): number =>
  sequenceOf(a) - sequenceOf(b) || changedAt(a) - changedAt(b);

/**
 * Of events that share a UID, those that no other replaces. That is usually one, but some feeds give one UID to
 * different meetings: at equal SEQUENCE, an event gives way only to one with its start, or a newer one with its title.
 */
export function currentRevisions(events: CalendarEvent[]): CalendarEvent[] {
  if (events.length < 2) return events;
  const oldestFirst = events.toSorted(compareRevisions);
  const sequence = oldestFirst.map(sequenceOf).at(-1);
  const latest = oldestFirst.filter((event) => sequenceOf(event) === sequence);
  const byTitle = new Map(latest.map((event) => [event.source.text('SUMMARY'), changedAt(event)]));
  const byStart = new Map(latest.map((event) => [event.source.line('DTSTART'), event]));
  return [...byStart.values()].filter((event) => changedAt(event) === byTitle.get(event.source.text('SUMMARY')));
}
