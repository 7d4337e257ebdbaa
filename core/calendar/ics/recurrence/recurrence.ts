import { DAY } from '../../../time.js';
import { valueOf } from '../text/component.js';
import { type CalendarEvent, periodLength } from '../event.js';
import type { Problems } from '../problems.js';
import { latestPossible, type Range } from './rule-bounds.js';
import { parseRule, type RecurrenceRule } from './rule.js';
import type { Stepper } from './stepper.js';
import { type Duration, midnightOf, parseTimes, type Period, type TimeValue } from '../time-value.js';
import { instantIn, wallIn, type Zone } from '../zones/zones.js';

/** One reading's window, as instants, and its shared tools. */
export interface Scope {
  window: Range;
  stepper: Stepper;
  problems: Problems;
}

/** Whether a time as written could be in a range of instants, whatever its zone turns out to be. */
export const isNear = ({ wall }: TimeValue, { from, to }: Range): boolean => wall > from - 2 * DAY && wall < to + DAY;

/** The wall times of a range of instants, widened where clocks change near its ends. */
function wallRange(zone: Zone, { from, to }: Range): Range {
  const offsetsAround = (instant: number): number[] => [instant - DAY, instant + DAY].map(zone.offsetAt);
  return { from: from + Math.min(...offsetsAround(from)), to: to + Math.max(...offsetsAround(to)) };
}

/** The starts that one event's DTSTART, RRULE, RDATE, EXRULE and EXDATE give. */
export class Recurrence {
  constructor(
    readonly event: CalendarEvent,
    readonly start: TimeValue,
    private readonly scope: Scope,
  ) {}

  get zone(): Zone {
    return this.event.calendar.zones.of(this.start);
  }

  /** The instant that an RDATE, EXDATE or RECURRENCE-ID means. A bare date means that day's usual time. */
  instantOf(time: TimeValue): number {
    if (!time.isDate) return this.event.calendar.zones.instantOf(time, this.zone);
    return instantIn(this.zone, midnightOf(time.wall) + this.start.wall - midnightOf(this.start.wall));
  }

  /** Every start in the range, with its length where a PERIOD gives it one of its own. */
  startsIn(range: Range): Map<number, Duration | undefined> {
    const starts = new Map<number, Duration | undefined>();
    const rules = this.rules('RRULE', range);
    // Google deletes a series "from the first event on" by ending it before it begins.
    if (isNear(this.start, range) && (rules.length === 0 || rules.some((rule) => this.allows(rule, this.start.wall)))) {
      starts.set(instantIn(this.zone, this.start.wall), undefined);
    }
    for (const instant of this.step(rules, range)) starts.set(instant, undefined);
    for (const date of this.dates('RDATE', range)) {
      starts.set(this.instantOf(date), date.extent ? periodLength(this.event, date, date.extent) : undefined);
    }
    if (starts.size === 0) return starts;

    const isExcluded = this.exclusionsIn(range);
    return new Map([...starts].filter(([start]) => start >= range.from && start <= range.to && !isExcluded(start)));
  }

  /** A test for the starts in the range that EXDATE or EXRULE takes out. A bare date takes out its whole day. */
  exclusionsIn(range: Range): (start: number) => boolean {
    const instants = new Set(this.step(this.rules('EXRULE', range), range));
    const days = new Set<number>();
    for (const date of this.dates('EXDATE', range)) {
      if (date.isDate) days.add(date.wall);
      else instants.add(this.instantOf(date));
    }
    return (start) => instants.has(start) || days.has(midnightOf(wallIn(this.zone, start)));
  }

  private rules(name: 'RRULE' | 'EXRULE', range: Range): RecurrenceRule[] {
    const texts = new Set(this.event.source.lines(name).map((line) => valueOf(line).trim()));
    const rules = [...texts].filter(Boolean).map(parseRule);
    const begun = this.start.wall < range.to + DAY;
    if (begun && rules.includes(undefined)) this.scope.problems.add('bad-recurrence', this.event);
    return rules.filter((rule) => rule !== undefined);
  }

  private dates(name: 'RDATE' | 'EXDATE', range: Range): Period[] {
    const dates = this.event.source.lines(name).flatMap(parseTimes);
    if (dates.includes(undefined)) this.scope.problems.add('bad-recurrence', this.event);
    return dates.filter((date) => date !== undefined).filter((date) => isNear(date, range));
  }

  private step(rules: RecurrenceRule[], { from, to }: Range): number[] {
    const { wall: start } = this.start;
    return rules.flatMap((rule) => {
      if (start > to + DAY || latestPossible(rule, start) < from - DAY) return [];
      const walls = this.scope.stepper.between(rule, start, wallRange(this.zone, { from, to }));
      if (!walls) this.scope.problems.add('too-many-repeats', this.event);
      return (walls ?? []).filter((wall) => this.allows(rule, wall)).map((wall) => instantIn(this.zone, wall));
    });
  }

  /** UNTIL should be in UTC, but comes as a local time too, or as a date that includes its whole day. */
  private allows({ until }: RecurrenceRule, wall: number): boolean {
    if (!until) return true;
    if (until.isDate) return wall < until.wall + DAY;
    return until.offset === undefined ? wall <= until.wall : instantIn(this.zone, wall) <= until.wall - until.offset;
  }
}
