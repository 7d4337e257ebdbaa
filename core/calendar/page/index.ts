import type { PageOptions, PageReading } from '../types.js';
import { isZone } from '../zone.js';
import { scanFullCalendar } from './fullcalendar.js';
import { scanGoogle } from './google.js';
import { scanOutlook } from './outlook.js';
import { toReading } from './reading.js';

/**
 * Every meeting in view on a Google Calendar, Outlook or FullCalendar page. A calendar is recognised by its
 * structure, whatever its host. A page that shows none gives an empty reading with no `view`.
 */
export function readCalendarPage(page: Document, options: PageOptions): PageReading {
  const { url, now, timeZone } = options;
  if (typeof url !== 'string') throw new TypeError('url must be a string.');
  if (!Number.isFinite(now?.getTime?.())) throw new TypeError('now must be a valid Date.');
  if (!isZone(timeZone)) throw new RangeError(`timeZone must be an IANA time zone, not "${timeZone}".`);
  const scan = scanGoogle(page, options) ?? scanOutlook(page, options) ?? scanFullCalendar(page, options);
  return scan ? toReading(scan, now) : { meetings: [], covered: [], problems: [] };
}
