import { type CalendarEvent, sequenceOf, timeOf } from './event.js';
import { titleOf } from './status.js';
import { groupBy } from '../../group-by.js';

export const changedAt = (event: CalendarEvent): number =>
  (timeOf(event, 'LAST-MODIFIED') ?? timeOf(event, 'DTSTAMP'))?.wall ?? 0;

/** Above zero when `a` is the later revision. */
export const compareRevisions = (a: CalendarEvent, b: CalendarEvent): number =>
  sequenceOf(a) - sequenceOf(b) || changedAt(a) - changedAt(b);

const startLine = ({ source }: CalendarEvent): string | undefined => source.line('DTSTART');

/** Two that are equally new and start apart show that the title is used for several meetings. */
function latestOfTitle(oldestFirst: CalendarEvent[]): CalendarEvent[] {
  const revisions = [...groupBy(oldestFirst, (event) => [`${sequenceOf(event)} ${changedAt(event)}`]).values()];
  const isReused = revisions.some((equals) => new Set(equals.map(startLine)).size > 1);
  return isReused ? oldestFirst : oldestFirst.slice(-1);
}

/**
 * Of events that share a UID, those that no other replaces. That is usually one, but some feeds give one UID to
 * different meetings. So an event gives way only to a later one with its start or its title, or with neither of its own.
 */
export function currentRevisions(events: CalendarEvent[]): CalendarEvent[] {
  if (events.length < 2) return events;
  const oldestFirst = events.toSorted(compareRevisions);
  const lastBare = oldestFirst.findLastIndex((event) => !startLine(event) && !titleOf(event));
  const candidates = oldestFirst.slice(Math.max(lastBare, 0));
  const latestOfStart = new Set(new Map(candidates.map((event) => [startLine(event), event])).values());
  const byTitle = groupBy(candidates, (event) => [titleOf(event)]);
  return [...byTitle.values()].flatMap(latestOfTitle).filter((event) => latestOfStart.has(event));
}
