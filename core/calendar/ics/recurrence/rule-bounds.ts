// Cheap reasons why a rule has nothing in a range. With them, most of an old calendar's series are never stepped.
import { DAY, HOUR, MINUTE, SECOND } from '../../../time.js';
import type { Frequency, RecurrenceRule } from './rule.js';
import { midnightOf } from '../time-value.js';

/** From `from` to `to`, both included. */
export interface Range {
  from: number;
  to: number;
}

export const LONGEST_PERIOD: Record<Frequency, number> = {
  SECONDLY: SECOND,
  MINUTELY: MINUTE,
  HOURLY: HOUR,
  DAILY: DAY,
  WEEKLY: 7 * DAY,
  MONTHLY: 31 * DAY,
  YEARLY: 366 * DAY,
};

const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

/** Whether every period of the rule surely holds an occurrence. */
function fillsEveryPeriod({ frequency, parts }: RecurrenceRule, start: number): boolean {
  if (frequency !== 'WEEKLY' && new Date(start).getUTCDate() > 28) return false;
  if (parts.has('BYDAY') && parts.has('BYMONTHDAY')) return false;
  return [...parts].every(([name, items]) => {
    if (name === 'BYDAY' && frequency === 'WEEKLY') return true;
    if (name === 'BYDAY') return frequency === 'MONTHLY' && items.some((day) => /^[+-]?[1-4]?\D\D$/.test(day));
    if (name === 'BYMONTHDAY') return frequency === 'MONTHLY' && items.some((day) => Math.abs(Number(day)) <= 28);
    return name === 'WKST';
  });
}

/** A wall time after which the rule surely has nothing, whatever its zone. */
export function latestPossible(rule: RecurrenceRule, start: number): number {
  const { until, count, interval, frequency } = rule;
  const byUntil = until ? until.wall + 2 * DAY : Infinity;
  if (count === undefined || !fillsEveryPeriod(rule, start)) return byUntil;
  return Math.min(byUntil, start + (count + 1) * interval * LONGEST_PERIOD[frequency]);
}

/** False only if no day in the range has a weekday, a day of the month and a month that the rule allows. */
export function mayMatchSomeDay({ frequency, parts }: RecurrenceRule, start: number, range: Range): boolean {
  if (range.to - range.from > 31 * DAY) return true;
  const first = new Date(start);
  const namesDays = ['BYDAY', 'BYMONTHDAY', 'BYYEARDAY', 'BYWEEKNO'].some((name) => parts.has(name));
  const fromStart = (value: number, ...frequencies: Frequency[]): number[] | undefined =>
    !namesDays && frequencies.includes(frequency) ? [value] : undefined;
  const weekdays =
    parts.get('BYDAY')?.map((day) => WEEKDAYS.indexOf(day.slice(-2))) ?? fromStart(first.getUTCDay(), 'WEEKLY');
  const dates = parts.get('BYMONTHDAY')?.map(Number) ?? fromStart(first.getUTCDate(), 'MONTHLY', 'YEARLY');
  const months = parts.get('BYMONTH')?.map(Number) ?? fromStart(first.getUTCMonth() + 1, 'YEARLY');

  for (let wall = midnightOf(range.from); wall <= range.to; wall += DAY) {
    const day = new Date(wall);
    if (weekdays && !weekdays.includes(day.getUTCDay())) continue;
    if (months && !months.includes(day.getUTCMonth() + 1)) continue;
    if (!dates || dates.some((date) => date < 0 || date === day.getUTCDate())) return true;
  }
  return false;
}
