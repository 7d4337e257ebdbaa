import { HOUR, MINUTE } from '../../time.js';
import type { PageOptions, ZoneUsed } from '../types.js';
import { isZone, offsetAt } from '../zone.js';

export function offsetZone(offset: number): ZoneUsed {
  const hoursAndMinutes = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return { zone: `${offset < 0 ? '-' : '+'}${hoursAndMinutes}`, basis: 'offset' };
}

export const isOffset = (offset: number): boolean =>
  offset >= -12 * HOUR && offset <= 14 * HOUR && offset % (15 * MINUTE) === 0;

/** For a page that names no zone: the advisor's setting, else their own zone unless the page's offset now disagrees. */
export function assumeZone({ calendarTimeZone, timeZone, now }: PageOptions, offset = NaN): ZoneUsed {
  if (calendarTimeZone && isZone(calendarTimeZone)) return { zone: calendarTimeZone, basis: 'override' };
  const disagrees = isOffset(offset) && offset !== offsetAt(timeZone, now.getTime());
  return disagrees ? offsetZone(offset) : { zone: timeZone, basis: 'user' };
}
