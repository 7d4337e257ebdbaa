// Turns the events that share a UID into occurrences: a series, less what is excluded, with its overrides applied.
import { DAY } from '../../../time.js';
import { type CalendarEvent, durationOf, endAfter, sequenceOf, startOf } from '../event.js';
import { changesFuture, isOverride, NO_OVERRIDES, type Override, type Overrides, readOverrides } from './overrides.js';
import { isNear, Recurrence, type Scope } from './recurrence.js';
import { mastersAmong, mayRepeatInto, repeats } from './masters.js';
import { isCancelled, isWithdrawn } from '../status.js';
import type { Duration, TimeValue } from '../time-value.js';
import { instantIn, wallIn } from '../zones/zones.js';

export interface Occurrence {
  /** The event that describes it: the series, or an override. */
  event: CalendarEvent;
  start: number;
  end: number;
  /** Where the series put it, before any move. Absent for an event that does not repeat. */
  originalStart?: number;
  withdrawn: boolean;
}

interface Slot extends Pick<Occurrence, 'start' | 'originalStart'> {
  length?: Duration;
}

const MAX_FUTURE_CHANGES = 50;

/** Puts an event, whose own start is `written`, in each of the slots that is in the window. */
function place(
  event: CalendarEvent,
  written: TimeValue,
  slots: Slot[],
  { window: range, problems }: Scope,
): Occurrence[] {
  const zone = event.calendar.zones.of(written);
  // In its true zone the event might be in the window, even if here it is not.
  if (zone.assumed && slots.length > 0) problems.add('unknown-zone', event);
  const inWindow = slots.filter(({ start }) => start >= range.from && start <= range.to);
  if (inWindow.length === 0) return [];
  const duration = durationOf(event, written);
  if (!duration) problems.add('bad-end', event);
  const withdrawn = isWithdrawn(event);
  return inWindow.map(({ start, originalStart, length = duration }) => {
    return { event, start, end: length ? endAfter(start, length, zone) : start, originalStart, withdrawn };
  });
}

function overriddenOccurrences(overrides: Overrides, scope: Scope, series?: Recurrence): Occurrence[] {
  const nearby = [...overrides.values()].filter(({ start }) => start && isNear(start, scope.window));
  if (nearby.length === 0) return [];
  const isExcluded = series?.exclusionsIn({
    from: nearby.reduce((first, { originalStart }) => Math.min(first, originalStart), Infinity),
    to: nearby.reduce((last, { originalStart }) => Math.max(last, originalStart), -Infinity),
  });
  return nearby.flatMap(({ event, start, originalStart }) => {
    const keepsItsTime = !event.source.has('DTSTART');
    if (!start || (keepsItsTime && series ? series.start : start).isDate) return [];
    // Deleting an occurrence or cancelling the series can leave an older override behind.
    const predatesSeries = series !== undefined && sequenceOf(event) <= sequenceOf(series.event);
    if (predatesSeries && isExcluded?.(originalStart)) return [];
    const instant = keepsItsTime ? originalStart : event.calendar.zones.instantOf(start, series?.zone);
    const placed = place(event, start, [{ start: instant, originalStart }], scope);
    return predatesSeries && isCancelled(series.event) ? placed.map((one) => ({ ...one, withdrawn: true })) : placed;
  });
}

/** A series in stretches: each THISANDFUTURE override moves and describes the occurrences up to the next one. */
function regularOccurrences(series: Recurrence, overrides: Overrides, scope: Scope): Occurrence[] {
  const changes = [...overrides.values()].filter(({ event }) => changesFuture(event));
  if (changes.length > MAX_FUTURE_CHANGES) {
    scope.problems.add('too-many-repeats', series.event);
    return [];
  }
  const stretches: Override[] = [
    { event: series.event, start: series.start, originalStart: -Infinity },
    ...changes.sort((a, b) => a.originalStart - b.originalStart),
  ];
  const wall = (instant: number): number => wallIn(series.zone, instant);
  const isSeries = repeats(series.event);
  return stretches.flatMap(({ event, start, originalStart: first }, index) => {
    if (!start || start.isDate) return [];
    const shift = index === 0 ? 0 : wall(event.calendar.zones.instantOf(start, series.zone)) - wall(first);
    // A shift in wall time, or a zone that is only assumed, blurs the window's edges.
    const slack = shift !== 0 || series.zone.assumed ? DAY : 0;
    const from = Math.max(scope.window.from - shift - slack, first);
    const to = Math.min(scope.window.to - shift + slack, (stretches[index + 1]?.originalStart ?? Infinity) - 1);
    if (from > to) return [];
    const slots = [...series.startsIn({ from, to })]
      .filter(([original]) => !overrides.has(original))
      .map(([original, length]) => ({
        start: shift === 0 ? original : instantIn(series.zone, wall(original) + shift),
        originalStart: isSeries ? original : undefined,
        length: index === 0 ? length : undefined,
      }));
    return place(event, start, slots, scope);
  });
}

/** The occurrences in the window of events that share a UID. Overrides with no series behind them stand alone. */
export function occurrencesOf(events: CalendarEvent[], scope: Scope): Occurrence[] {
  const allSeries = mastersAmong(events).flatMap((event) => {
    const start = startOf(event);
    if (!start) scope.problems.add('bad-start', event);
    return start ? new Recurrence(event, start, scope) : [];
  });
  const main = allSeries.find(({ event }) => repeats(event)) ?? allSeries[0];
  // With no series to explain it, a rule that is passed over may have held meetings.
  const unexplained = main ? undefined : events.find((event) => isOverride(event) && mayRepeatInto(event, scope));
  if (unexplained) scope.problems.add('bad-recurrence', unexplained);
  const hasStrayId = main !== undefined && isOverride(main.event);
  const changes = events.filter((event) => isOverride(event) && !(hasStrayId && repeats(event)));
  const overrides = readOverrides(changes, scope, main);
  return [
    ...allSeries.flatMap((series) => regularOccurrences(series, series === main ? overrides : NO_OVERRIDES, scope)),
    ...overriddenOccurrences(overrides, scope, main),
  ];
}
