import { startOfDay } from '../../../core/calendar/zone.js';
import { plural } from '../../../core/plural.js';
import { DAY, HOUR, MINUTE } from '../../../core/time.js';

/** What leads the next meeting's line. */
export function nextLead(start: string, now: number, timeZone: string): string {
  const instant = Date.parse(start);
  if (instant <= now) return 'Starting now';
  if (instant - now < HOUR) return `In ${plural(Math.ceil((instant - now) / MINUTE), 'minute')}`;
  if (instant < startOfDay(now, timeZone, 1)) return 'Next';
  if (instant < startOfDay(now, timeZone, 2)) return 'Tomorrow';
  return `On ${new Date(instant).toLocaleDateString('en', { weekday: 'long', timeZone })}`;
}

export function timeAgo(instant: number, now: number): string {
  const age = now - instant;
  if (age < MINUTE) return 'just now';
  const [unit, name] = age < HOUR ? [MINUTE, 'minute'] : age < DAY ? [HOUR, 'hour'] : [DAY, 'day'];
  return `${plural(Math.floor(age / unit), name)} ago`;
}
