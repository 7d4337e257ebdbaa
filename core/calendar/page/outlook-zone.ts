// Outlook draws times in the mailbox's zone and never names it. Month cells and a clock give its offset away.
import { DAY, HOUR, MINUTE } from '../../time.js';
import type { PageOptions, ZoneUsed } from '../types.js';
import { fromWall, offsetAt, toWall } from '../zone.js';
import { dayOf, isoDay, parseClock, pattern, type Grammar } from './grammar.js';
import { nameKey } from './language.js';
import { clockLabelOn } from './outlook-clock.js';
import { assumeZone, isOffset, offsetZone } from './page-zone.js';
import { OUTLOOK_MONTH_CELL } from './selectors.js';
import { queryAll } from './text.js';

interface MonthCell {
  day: number;
  /** At the day's midnight. */
  offset: number;
}

const WEEK = 7 * DAY;
/** The offsets in use somewhere, ascending. */
const OFFSETS = [
  ...Array.from({ length: 26 }, (_, index) => index - 11),
  ...[-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75],
]
  .map((hours) => hours * HOUR)
  .sort((a, b) => a - b);
/** How far the clock may run ahead of the computer's, and how far behind it still tells a zone. */
const CLOCK_LEAD = 3 * MINUTE;
const CLOCK_LAG = 25 * MINUTE;
/** Clocks change in the small hours, so a later time has the next midnight's offset. */
const CLOCKS_CHANGED_BY = 3 * HOUR;

const clockLabel = pattern(
  ({ time, weekday }) => `[:：] *(?:(${weekday}),? *)?(?=\\D*\\d\\d?[:.]\\d\\d)(${time})\\D*$`,
);

/** Their ids read `monthDayCell_2026-09-17T00:00:00.000+01:00_GMT Standard Time_…`. */
export function monthCells(root: Element): MonthCell[] {
  const cells = queryAll(root, OUTLOOK_MONTH_CELL).map(({ id }) => {
    const [, midnight = ''] = id.split('_');
    return { day: isoDay(midnight), offset: isoDay(midnight) - Date.parse(midnight) };
  });
  return cells.filter(({ offset }) => isOffset(offset)).sort((a, b) => a.day - b.day);
}

/** How far "current time: Tue 9:38 AM" is ahead of UTC, or NaN. */
function clockDifference(label: string, now: number, userOffset: number, grammar: Grammar): number {
  const [, weekdayName = '', time] = clockLabel(grammar).exec(label) ?? [];
  if (!time) return NaN;
  const weekday = grammar.weekdays.get(nameKey(weekdayName));
  const daysAhead = weekday === undefined ? 0 : weekday - new Date(now).getUTCDay();
  const difference = dayOf(now) + daysAhead * DAY + parseClock(time, grammar).time - now;
  const cycle = weekday === undefined ? DAY : WEEK;
  return difference - Math.round((difference - userOffset) / cycle) * cycle;
}

/** The clock stops in a sleeping tab, so one that is merely behind the user's is weak evidence of another zone. */
function offsetFromClock(difference: number, userOffset: number): number {
  const offset = OFFSETS.find((candidate) => candidate >= difference - CLOCK_LEAD) ?? NaN;
  const lag = offset - difference;
  const behindUser = userOffset - difference;
  if (behindUser < 0) return offset;
  return lag <= (behindUser < HOUR ? CLOCK_LEAD : CLOCK_LAG) && lag >= -CLOCK_LEAD ? offset : userOffset;
}

export function outlookZone(
  root: Element,
  options: PageOptions,
  grammar: Grammar,
): { zone: ZoneUsed; toInstant?: (wall: number) => number } {
  const { timeZone } = options;
  const now = options.now.getTime();
  const assumed = assumeZone(options);
  if (assumed.basis === 'override') return { zone: assumed };

  const cells = monthCells(root);
  const [firstCell] = cells;
  if (!firstCell) {
    const { clock = { label: clockLabelOn(root.ownerDocument), at: now } } = options;
    if (!clock) return { zone: assumed };
    const userOffset = offsetAt(timeZone, clock.at);
    const offset = offsetFromClock(clockDifference(clock.label, clock.at, userOffset, grammar), userOffset);
    return { zone: assumeZone({ ...options, now: new Date(clock.at) }, offset) };
  }
  if (cells.every(({ day, offset }) => fromWall(day, timeZone) === day - offset)) return { zone: assumed };
  const offsetOn = (wall: number): number =>
    (cells.findLast(({ day }) => day <= wall + DAY - CLOCKS_CHANGED_BY) ?? firstCell).offset;
  return { zone: offsetZone(offsetOn(toWall(now, timeZone))), toInstant: (wall) => wall - offsetOn(wall) };
}
