// What the calendar readers' codes mean for an advisor.
import type { RefusalCode } from '../../../../core/calendar/ics/refusal.js';
import type { Problem } from '../../../../core/calendar/types.js';

const USE_ICS_LINK =
  'This is not a calendar, but a web page or its data. Use the calendar’s ICS link, not the link for viewing it.';
const EXPORT_ICS = 'This is not a calendar that can be read. Export the calendar as an .ics file.';

export const REFUSALS: Record<RefusalCode, string> = {
  'too-large': 'This calendar is too large: the limit is 50 MB. Export fewer dates.',
  'zip-damaged': 'This zip file is damaged or has a password. Download it again.',
  'zip-empty': 'This zip file holds no .ics calendar.',
  zip: 'This is a zip file. Unzip it, and use the .ics file inside.',
  empty: 'This is not a calendar. It is empty.',
  pdf: 'This is not a calendar, but a PDF. Export the calendar as an .ics file.',
  csv: 'This is not a calendar, but a CSV spreadsheet. Export the calendar as an .ics file.',
  vcard: 'This is not a calendar, but a contact’s card.',
  pst: 'This is an Outlook data file (.pst). Save the calendar as an .ics file.',
  'utf-16': 'This calendar’s letters cannot be read. Save it as UTF-8.',
  address: 'This file holds only a web address. Add that as a calendar address.',
  'login-page': 'This is not a calendar, but a sign-in page. Use the calendar’s secret or published ICS link.',
  html: USE_ICS_LINK,
  xml: USE_ICS_LINK,
  json: USE_ICS_LINK,
  binary: EXPORT_ICS,
  text: EXPORT_ICS,
};

/** The sentence for one event, and the one for several if it differs. */
const PROBLEMS: Record<Problem['code'], [one: string, several?: (count: string) => string]> = {
  truncated: ['The calendar is cut short, so meetings may be missing. Download or export it again.'],
  damaged: ['Part of the calendar is damaged, so meetings may be missing. Download or export it again.'],
  'unreadable-calendar': ['One of the calendars in this file could not be read. Export it again.'],
  'bad-encoding': [
    'Some letters in this calendar could not be read. No meeting is missing, but a title may look wrong.',
  ],
  'bad-start': [
    'One event is left out, because its start could not be read.',
    (count) => `${count} events are left out, because their starts could not be read.`,
  ],
  'bad-end': [
    'The end of one event could not be read, so only its start is shown.',
    (count) => `The ends of ${count} events could not be read, so only their starts are shown.`,
  ],
  'bad-recurrence': [
    'One event repeats in a way that could not be read, so some dates may be missing or wrong.',
    (count) => `${count} events repeat in ways that could not be read, so some dates may be missing or wrong.`,
  ],
  'too-many-repeats': [
    'One event repeats too often to follow, so its repeats are left out.',
    (count) => `${count} events repeat too often to follow, so their repeats are left out.`,
  ],
  'unknown-zone': [
    'One event is in an unknown time zone. Please check its time.',
    (count) => `${count} events are in an unknown time zone. Please check their times.`,
  ],
  'unreadable-event': [
    'Found 1 event on the calendar page that could not be read.',
    (count) => `Found ${count} events on the calendar page that could not be read.`,
  ],
  'none-understood': [
    'Found 1 event on the calendar page, but none was understood.',
    (count) => `Found ${count} events on the calendar page, but none was understood.`,
  ],
  'hidden-events': [
    'Your calendar’s month view hides one event, so it may get no nudge.',
    (count) => `Your calendar’s month view hides ${count} events, so they may get no nudge.`,
  ],
};

export function describeReaderProblem({ code, count = 1 }: Problem): string {
  const [one, several] = PROBLEMS[code];
  return count > 1 && several ? several(count.toLocaleString()) : one;
}
