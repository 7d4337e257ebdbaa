// Input that the readers refuse whole.
import type { IcsOptions } from '../types.js';
import { isZone } from '../zone.js';

/** The most that a feed, a file or a zip's unpacked calendars may hold. */
export const MAX_BYTES = 50 * 1024 * 1024;

const notCalendar = (what: string): string => `This is not a calendar. ${what}`;

/** The published messages. They quote nothing from the input. */
const MESSAGES = {
  'too-large': 'This calendar is too large: the limit is 50 MB. Try a shorter date range.',
  'zip-damaged': 'This zip file is damaged or has a password. Download it again.',
  'zip-empty': 'This zip file holds no .ics calendar.',
  'login-page': notCalendar(
    'It looks like a sign-in page (HTML). Use the calendar’s secret or published ICS link, which needs no sign-in.',
  ),
  empty: notCalendar('It is empty.'),
  zip: notCalendar('It looks like a zip file. Unzip it and use the .ics file inside.'),
  pdf: notCalendar('It looks like a PDF. Export the calendar as an .ics file instead.'),
  vcard: notCalendar('It looks like a vCard contact file.'),
  pst: notCalendar('It looks like an Outlook data file (.pst). Save the calendar as an .ics file instead.'),
  'utf-16': notCalendar('It looks like UTF-16 that was read in another encoding. Save it as UTF-8.'),
  binary: notCalendar('It looks like a picture, an archive or another binary file.'),
  html: notCalendar('It looks like a web page (HTML). Use the calendar’s ICS link, not the link for viewing it.'),
  xml: notCalendar('It looks like a web page or XML. Use the calendar’s ICS link.'),
  json: notCalendar('It looks like JSON. Use the calendar’s ICS link.'),
  address: notCalendar('It looks like a web address. Subscribe to the address instead.'),
  csv: notCalendar('It looks like a CSV spreadsheet. Export an .ics file instead.'),
  text: notCalendar('It is text with no BEGIN:VCALENDAR line.'),
};

export type RefusalCode = keyof typeof MESSAGES;

/** Input that cannot be read at all. */
export class CalendarRefusal extends Error {
  override readonly name = 'CalendarRefusal';

  constructor(readonly code: RefusalCode) {
    super(MESSAGES[code]);
  }
}

export function assertWithinLimit(size: number): void {
  if (size > MAX_BYTES) throw new CalendarRefusal('too-large');
}

/** `reader` is the name of the function that was given them. */
export function assertOptions(reader: string, options: Partial<IcsOptions> = {}): void {
  const { from, to, timeZone } = options;
  const [start = NaN, end = NaN] = [from, to].map((date) => date?.getTime?.());
  if (Number.isNaN(start)) throw new TypeError(`${reader}: "from" must be a valid Date.`);
  if (Number.isNaN(end)) throw new TypeError(`${reader}: "to" must be a valid Date.`);
  if (end < start) throw new RangeError(`${reader}: "to" must not be before "from".`);
  if (typeof timeZone !== 'string' || !isZone(timeZone)) {
    throw new RangeError(`${reader}: "timeZone" must be an IANA time zone, such as America/Chicago.`);
  }
}
