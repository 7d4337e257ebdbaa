// Turns the events that share a UID into occurrences: a series, less what is excluded, with its overrides applied.
import { DAY } from '../../time.js';
import { type CalendarEvent, durationOf, endAfter, sequenceOf, startOf, timeOf } from './event.js';
import { isNear, Recurrence, type Scope } from './recurrence.js';
import { compareRevisions, currentRevisions } from './revisions.js';
import { isCancelled, isWithdrawn } from './standing.js';
import type { Duration, TimeValue } from './time-value.js';
import { instantIn, wallIn } from './zones.js';

export interface Occurrence {
  /** The event that describes it: the series, or an override. */
  event: CalendarEvent;
  start: number;
  end: number;
  /** Where the series put it, before any move. Absent for an event that does not repeat. */
  originalStart?: number;
  withdrawn: boolean;
}

interface Override {
  event: CalendarEvent;
  originalStart: number;
  /** Undefined when it cannot be read. */
  start?: TimeValue;
}

const repeats = ({ source }: CalendarEvent): boolean => Boolean(source.keyword('RRULE') || source.keyword('RDATE'));
const isOverride = ({ source }: CalendarEvent): boolean => source.keyword('RECURRENCE-ID') !== '';
const changesFuture = ({ source }: CalendarEvent): boolean =>
  /RANGE="?THISANDFUTURE/i.test(source.line('RECURRENCE-ID') ?? '');

/** Places an event, whose own start is `written`, at `start`. */
function place(event: CalendarEvent, written: TimeValue, start: number, scope: Scope, length?: Duration): Occurrence[] {
  const zone = event.calendar.zones.of(written);
  if (zone.assumed) scope.problems.add('unknown-zone', event);
  if (start < scope.window.from || start > scope.window.to) return [];
  const duration = length ?? durationOf(event, written);
  if (!duration) scope.problems.add('bad-end', event);
  return [{ event, start, end: duration ? endAfter(start, duration, zone) : start, withdrawn: isWithdrawn(event) }];
}

function originalStartOf(event: CalendarEvent, id: TimeValue, series?: Recurrence): number {
  if (!series) return event.calendar.zones.instantOf(id);
  // Exchange may name the occurrence of a timed series by its local midnight.
  const namesDay = id.wall % DAY === 0 && id.offset === undefined && id.tzid === series.start.tzid;
  const oncePerDay = !/HOUR|MINUTE|SECOND/.test(series.event.source.keyword('RRULE'));
  if (id.isDate || (namesDay && oncePerDay)) return series.instantOf({ ...id, isDate: true });
  return event.calendar.zones.instantOf(id, series.zone);
}

/** The latest override of each occurrence that can matter to the window, by original start. */
function readOverrides(events: CalendarEvent[], scope: Scope, series?: Recurrence): Map<number, Override> {
  const all = events.map((event) => {
    const id = timeOf(event, 'RECURRENCE-ID');
    // A cancellation often names the occurrence and nothing else.
    return { event, id, start: event.source.has('DTSTART') ? startOf(event) : id };
  });
  const near = (time?: TimeValue): boolean => time !== undefined && isNear(time, scope.window);
  if (!all.some(({ event, id, start }) => !start || near(start) || near(id) || changesFuture(event))) return new Map();

  const overrides = new Map<number, Override>();
  for (const { event, id, start } of all) {
    if (!start) scope.problems.add('bad-start', event);
    else if (!id && near(start)) scope.problems.add('bad-recurrence', event);
    const name = id ?? start;
    if (!name) continue;
    const originalStart = originalStartOf(event, name, series);
    const rival = overrides.get(originalStart);
    if (!rival || compareRevisions(event, rival.event) >= 0)
      overrides.set(originalStart, { event, originalStart, start });
  }
  return overrides;
}

function overriddenOccurrences(
  { event, start, originalStart }: Override,
  scope: Scope,
  series?: Recurrence,
): Occurrence[] {
  if (!start || !isNear(start, scope.window)) return [];
  const keepsItsTime = !event.source.has('DTSTART');
  if (keepsItsTime && series ? series.start.isDate : start.isDate) return [];
  // Deleting an occurrence or cancelling the series can leave an older override behind.
  const isNewer = !series || sequenceOf(event) > sequenceOf(series.event);
  if (!isNewer && series.exclusionsIn({ from: originalStart, to: originalStart })(originalStart)) return [];
  const seriesCancelled = !isNewer && isCancelled(series.event);
  const instant = keepsItsTime ? originalStart : event.calendar.zones.instantOf(start, series?.zone);
  return place(event, start, instant, scope).map((occurrence) => ({
    ...occurrence,
    originalStart,
    withdrawn: occurrence.withdrawn || seriesCancelled,
  }));
}

/** A series in stretches: each THISANDFUTURE override moves and describes the occurrences up to the next one. */
function regularOccurrences(series: Recurrence, overrides: Map<number, Override>, scope: Scope): Occurrence[] {
  const changes = [...overrides.values()].filter(({ event }) => changesFuture(event));
  const stretches: Override[] = [
    { event: series.event, start: series.start, originalStart: -Infinity },
    ...changes.sort((a, b) => a.originalStart - b.originalStart),
  ];
  return stretches.flatMap(({ event, start, originalStart: first }, index) => {
    if (!start || start.isDate) return [];
    const wall = (instant: number): number => wallIn(series.zone, instant);
    const shift = index === 0 ? 0 : wall(event.calendar.zones.instantOf(start, series.zone)) - wall(first);
    const slack = shift === 0 ? 0 : DAY;
    const from = Math.max(scope.window.from - shift - slack, first);
    const to = Math.min(scope.window.to - shift + slack, (stretches[index + 1]?.originalStart ?? Infinity) - 1);
    if (from > to) return [];
    return [...series.startsIn({ from, to })].flatMap(([originalStart, length]) => {
      if (overrides.has(originalStart)) return [];
      const moved = shift === 0 ? originalStart : instantIn(series.zone, wall(originalStart) + shift);
      const placed = place(event, start, moved, scope, index === 0 ? length : undefined);
      return repeats(series.event) ? placed.map((occurrence) => ({ ...occurrence, originalStart })) : placed;
    });
  });
}

/** The occurrences in the window of events that share a UID. Overrides with no series behind them stand alone. */
export function occurrencesOf(events: CalendarEvent[], scope: Scope): Occurrence[] {
  // Some servers give the series itself a RECURRENCE-ID; others copy its RRULE into every override.
  const plain = events.filter((event) => !isOverride(event));
  const masters = currentRevisions(plain.length > 0 ? plain : events.filter(repeats).slice(0, 1));
  const allSeries = masters.flatMap((event) => {
    const start = startOf(event);
    if (!start) scope.problems.add('bad-start', event);
    return start ? new Recurrence(event, start, scope) : [];
  });
  const main = allSeries.find(({ event }) => repeats(event)) ?? allSeries[0];
  const overrides = readOverrides(events.filter(isOverride), scope, main);
  return [
    ...allSeries.flatMap((series) =>
      regularOccurrences(series, series === main ? overrides : new Map<number, Override>(), scope),
    ),
    ...[...overrides.values()].flatMap((override) => overriddenOccurrences(override, scope, main)),
  ];
}
