// What the calendar readers' codes mean for an advisor.
import { msg, str } from '@lit/localize';
import type { RefusalCode } from '../../../../core/calendar/ics/refusal.js';
import type { Problem } from '../../../../core/calendar/types.js';
import { formatNumber } from '../../../../core/translation/formats.js';

const useIcsLink = (): string =>
  msg('This is not a calendar, but a web page or its data. Use the calendar’s ICS link, not the link for viewing it.');
const exportIcs = (): string => msg('This is not a calendar that can be read. Export the calendar as an .ics file.');

export const refusalSentences = (): Record<RefusalCode, string> => ({
  'too-large': msg('This calendar is too large: the limit is 50 MB. Export fewer dates.'),
  'zip-damaged': msg('This zip file is damaged or has a password. Download it again.'),
  'zip-empty': msg('This zip file holds no .ics calendar.'),
  zip: msg('This is a zip file. Unzip it, and use the .ics file inside.'),
  empty: msg('This is not a calendar. It is empty.'),
  pdf: msg('This is not a calendar, but a PDF. Export the calendar as an .ics file.'),
  csv: msg('This is not a calendar, but a CSV spreadsheet. Export the calendar as an .ics file.'),
  vcard: msg('This is not a calendar, but a contact’s card.'),
  pst: msg('This is an Outlook data file (.pst). Save the calendar as an .ics file.'),
  'utf-16': msg('This calendar’s letters cannot be read. Save it as UTF-8.'),
  address: msg('This file holds only a web address. Add that as a calendar address.'),
  'login-page': msg('This is not a calendar, but a sign-in page. Use the calendar’s secret or published ICS link.'),
  html: useIcsLink(),
  xml: useIcsLink(),
  json: useIcsLink(),
  binary: exportIcs(),
  text: exportIcs(),
});

/** The sentence for one event, and the one for several if it differs. */
const problems = (): Record<Problem['code'], [one: string, several?: (count: string) => string]> => ({
  truncated: [msg('The calendar is cut short, so meetings may be missing. Download or export it again.')],
  damaged: [msg('Part of the calendar is damaged, so meetings may be missing. Download or export it again.')],
  'unreadable-calendar': [msg('One of the calendars in this file could not be read. Export it again.')],
  'bad-encoding': [
    msg('Some letters in this calendar could not be read. No meeting is missing, but a title may look wrong.'),
  ],
  'bad-start': [
    msg('One event is left out, because its start could not be read.'),
    (count) => msg(str`${count} events are left out, because their starts could not be read.`),
  ],
  'bad-end': [
    msg('The end of one event could not be read, so only its start is shown.'),
    (count) => msg(str`The ends of ${count} events could not be read, so only their starts are shown.`),
  ],
  'bad-recurrence': [
    msg('One event repeats in a way that could not be read, so some dates may be missing or wrong.'),
    (count) => msg(str`${count} events repeat in ways that could not be read, so some dates may be missing or wrong.`),
  ],
  'too-many-repeats': [
    msg('One event repeats too often to follow, so its repeats are left out.'),
    (count) => msg(str`${count} events repeat too often to follow, so their repeats are left out.`),
  ],
  'unknown-zone': [
    msg('One event is in an unknown time zone. Please check its time.'),
    (count) => msg(str`${count} events are in an unknown time zone. Please check their times.`),
  ],
  'unreadable-event': [
    msg('Found 1 event on the calendar page that could not be read.'),
    (count) => msg(str`Found ${count} events on the calendar page that could not be read.`),
  ],
  'none-understood': [
    msg('Found 1 event on the calendar page, but none was understood.'),
    (count) => msg(str`Found ${count} events on the calendar page, but none was understood.`),
  ],
  'hidden-events': [
    msg('Your calendar’s month view hides one event, so it may get no nudge.'),
    (count) => msg(str`Your calendar’s month view hides ${count} events, so they may get no nudge.`),
  ],
});

export function describeReaderProblem({ code, count = 1 }: Problem): string {
  const [one, several] = problems()[code];
  return count > 1 && several ? several(formatNumber(count)) : one;
}
