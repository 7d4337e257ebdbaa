import { DAY, HOUR, MINUTE, SECOND } from '../../time.js';

/** A DATE or DATE-TIME as written. Looking up its zone is slow, so that waits until the time is known to matter. */
export interface TimeValue {
  wall: number;
  isDate: boolean;
  /** Set where the value itself gives it: 0 for a trailing Z. */
  offset?: number;
  tzid?: string;
}

/** Days follow the clock across a change to summer time; the rest is elapsed time. */
export interface Duration {
  days: number;
  exact: number;
}

export interface Period extends TimeValue {
  /** What follows the slash in a PERIOD: an end or a duration. */
  extent?: string;
}

const DATE_TIME = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d))?(?:\.\d+)?(Z+|[+-][\d:]{2,5})?|T?Z?)$/i;
const OFFSET = /^([+-]?)(\d\d?)(?::?([0-5]\d)(?::?([0-5]\d))?)?$/;
const DURATION = /^\+?P(?=.*\d)(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,8})M)?(?:(\d{1,9})S)?)?$/;
const FOUR_CENTURIES = 146_097 * DAY;

const elapsed = (hours = '0', minutes = '0', seconds = '0'): number =>
  Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;

export const midnightOf = (wall: number): number => Math.floor(wall / DAY) * DAY;

/** Writes a time as `20270301T140000Z`. */
export const toStamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

export function parseUtcOffset(text: string): number | undefined {
  const match = OFFSET.exec(text.trim());
  const size = match ? elapsed(match[2], match[3], match[4]) : Infinity;
  if (size >= DAY) return undefined;
  return match?.[1] === '-' ? -size : size;
}

export function parseDuration(text: string): Duration | undefined {
  const match = DURATION.exec(text.trim().toUpperCase());
  if (!match) return undefined;
  const [, weeks = 0, days = 0, hours, minutes, seconds] = match;
  return { days: Number(weeks) * 7 + Number(days), exact: elapsed(hours, minutes, seconds) };
}

function parseDate(year: number, month: number, day: number): number | undefined {
  // Date.UTC reads the years below 100 as 19xx, and some zone definitions begin in the year 1.
  const date = Date.UTC(year + 400, month - 1, day);
  const exists = month >= 1 && month <= 12 && day >= 1 && (day <= 28 || date < Date.UTC(year + 400, month));
  return exists ? date - FOUR_CENTURIES : undefined;
}

export function parseTime(text: string, tzid?: string): TimeValue | undefined {
  const match = DATE_TIME.exec(text.trim());
  if (!match) return undefined;
  const [, year, month, day, hours, minutes, seconds, suffix] = match;
  const date = parseDate(Number(year), Number(month), Number(day));
  const clock = elapsed(hours, minutes, seconds);
  if (date === undefined || clock > DAY || Number(minutes) > 59 || Number(seconds) > 60) return undefined;
  const offset = suffix === undefined ? undefined : /z/i.test(suffix) ? 0 : parseUtcOffset(suffix);
  if (suffix !== undefined && offset === undefined) return undefined;
  return { wall: date + clock, isDate: hours === undefined, offset, tzid };
}

/**
 * The times on a line, with `undefined` for each that cannot be read. Producers leave colons in a TZID unquoted and
 * misplace its quotes, so the value is found by its shape.
 */
export function parseTimes(line: string): (Period | undefined)[] {
  const colon = line.search(/:[ ,]?\d{4}-?\d\d-?\d\d/);
  if (colon < 0) return /:\s*$/.test(line) ? [] : [undefined];
  const parameters = line.slice(0, colon);
  const tzid = /TZID ?=(.*?)(?:;[\w-]+=|$)/i.exec(parameters)?.[1];
  const saysDate = /VALUE="?DATE(?!-)/i.test(parameters);
  const items = line.slice(colon + 1).split(',');
  return items
    .filter((item) => item.trim())
    .map((item) => {
      const [start = '', extent] = item.replace('"', '').split('/');
      const time = parseTime(start, tzid);
      if (!time) return undefined;
      const { wall, isDate, offset } = time;
      return { wall, isDate: isDate || (saysDate && wall % DAY === 0), offset, tzid, extent };
    });
}
