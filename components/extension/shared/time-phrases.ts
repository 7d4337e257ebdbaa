import { msg, str } from '@lit/localize';
import { startOfDay } from '../../../core/calendar/zone.js';
import { DAY, HOUR, MINUTE } from '../../../core/time.js';
import { formatDate, formatUnit, currentLocale } from '../../../core/translation/formats.js';

/** What leads the next meeting's line. */
export function nextLead(start: string, now: number, timeZone: string): string {
  const instant = Date.parse(start);
  if (instant <= now) return msg('Starting now');
  if (instant - now < HOUR) return msg(str`In ${formatUnit(Math.ceil((instant - now) / MINUTE), 'minute')}`);
  if (instant < startOfDay(now, timeZone, 1)) return msg('Next');
  if (instant < startOfDay(now, timeZone, 2)) return msg('Tomorrow');
  return msg(str`On ${formatDate(instant, { weekday: 'long', timeZone })}`);
}

export function timeAgo(instant: number, now: number): string {
  const age = now - instant;
  if (age < MINUTE) return msg('just now');
  const unit = age < HOUR ? 'minute' : age < DAY ? 'hour' : 'day';
  const length = { minute: MINUTE, hour: HOUR, day: DAY }[unit];
  return new Intl.RelativeTimeFormat(currentLocale()).format(-Math.floor(age / length), unit);
}
