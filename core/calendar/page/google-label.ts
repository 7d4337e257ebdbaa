// "10:30am to 12pm, <title>, <owner>, [reply], <place>, [colour], June 2, 2026", or for an event that reaches
// midnight, "June 2, 2026 at 11pm to June 3, 2026 at 12am, <title>, <owner>, [reply], <place>,".
import { readCancellation } from '../cancelled-title.js';
import { AT, FIELD_END, FROM, hasPeriod, isDateOnly, parseDate, parseRange, pattern, TO } from './grammar.js';
import type { Grammar, WallRange } from './grammar.js';
import type { ReadResult } from './reading.js';
import { COMMA, COMMAS, fieldsOf, LONGEST_LABEL, normalize } from './text.js';
import * as terms from './label-terms.js';

export interface GoogleChip {
  label: string;
  /** Each piece of text that the chip shows. One of them is the title. */
  shown: string[];
  /** The day of its column or row, or NaN. */
  day: number;
  isInTimeGrid: boolean;
}

interface GoogleEvent extends WallRange {
  title: string;
  details: string;
  location: string;
  isWithdrawn: boolean;
  /** The owner reads "Calendar: <name>", which it never does on the user's main calendar. */
  namesCalendar: boolean;
  calendarName: string;
}

const opening = pattern(
  ({ date, time, weekday }) =>
    `^${FROM}(?:(?:${weekday}, )?(${date})${AT})?(${time})(?:${TO}(?:(?:${weekday}, )?(${date})${AT})?(${time}))?${FIELD_END}`,
);
const dateField = pattern(({ date, weekday }) => `${COMMA} *(?:${weekday} )?(${date})`, 'g');
const AFTER_TITLE = new RegExp(`^ *」? *(?:${COMMA}|$)`);
const FIELD = new RegExp(`[^${COMMAS}]+`, 'g');
/** The word could be an unknown "pm". */
const WORD_THEN_EARLY_HOUR = /^\D+[1-6]\D/;
const NAMED_FIELD = /[:：]/;

const isPlace = (field: string): boolean => NAMED_FIELD.test(field) || terms.GOOGLE_NO_PLACE.test(field);

/** Titles hold commas unquoted, so only the chip's visible text tells where one ends. */
function shownTitleLength(rest: string, shown: string[]): number {
  const fitting = shown
    .map(normalize)
    .filter((text) => rest.startsWith(text) && AFTER_TITLE.test(rest.slice(text.length)));
  return Math.max(0, ...fitting.map((text) => text.length));
}

const beforeDate = (text: string, grammar: Grammar): string =>
  text.slice(0, [...text.matchAll(dateField(grammar))].at(-1)?.index);

/** An address has commas of its own, so it runs on to the colour or the end. */
function locationIn(details: string): string {
  const fields = fieldsOf(details);
  const from = fields.findIndex((field) => terms.GOOGLE_PLACE.test(field));
  const to = fields.findIndex((field, at) => at > from && terms.GOOGLE_AFTER_PLACE.test(field));
  const own = from < 0 ? [] : fields.slice(from, to < 0 ? undefined : to);
  return own.join(', ').replace(terms.GOOGLE_PLACE, '');
}

/** With no visible title: everything before the owner, who comes before the reply, the place or the date. */
function inferredTitleLength(rest: string, grammar: Grammar): number {
  const fields = [...beforeDate(rest, grammar).matchAll(FIELD)].filter(([field]) => field.trim());
  const texts = fields.map(([field]) => field.trim());
  let owner = texts.findLastIndex((field) => isPlace(field) && !/^(?:colou?r|calendar):/i.test(field)) - 1;
  if (owner < 1) owner = texts.length - 1;
  if (terms.GOOGLE_REPLY.test(texts[owner] ?? '')) owner--;
  const last = fields[Math.max(owner - 1, 0)];
  return last ? last.index + last[0].length : 0;
}

/** The date is the last field, though a place can hold one too and a status can follow it. */
function findDay(details: string, columnDay: number, grammar: Grammar): number {
  const days = [...details.matchAll(dateField(grammar))].map(([, date = '']) => parseDate(date, grammar));
  return days.includes(columnDay) ? columnDay : (days.at(-1) ?? columnDay);
}

/** A remark such as "Everyone else has declined" can come between the title and "Calendar: <name>". */
function fromOwnerOn(fields: string[]): string[] {
  const placeAt = fields.findIndex((field) => terms.GOOGLE_PLACE.test(field) || terms.GOOGLE_NO_PLACE.test(field));
  const beforePlace = placeAt < 0 ? fields : fields.slice(0, placeAt);
  const calendarAt = beforePlace.findIndex((field) => terms.GOOGLE_CALENDAR.test(field));
  return fields.slice(Math.max(calendarAt, 0));
}

export function readGoogleLabel(chip: GoogleChip, grammar: Grammar): ReadResult<GoogleEvent> {
  if (chip.label.length > LONGEST_LABEL) return 'unreadable';
  const label = normalize(chip.label);
  const [first = ''] = fieldsOf(label);
  if (terms.ALL_DAY.test(first) || terms.GOOGLE_NOT_AN_EVENT.test(first)) return 'other';

  const [when, startDate, startTime = '', endDate, endTime] = opening(grammar).exec(label) ?? [];
  if (!when) {
    // "All day" in a language that is not listed: a year, and no time outside the title.
    const outsideTitle = label.replace(normalize(chip.shown.find((text) => label.includes(` ${text},`)) ?? ''), '');
    return !chip.isInTimeGrid && isDateOnly(outsideTitle, grammar) ? 'other' : 'unreadable';
  }

  if (!startDate && WORD_THEN_EARLY_HOUR.test(when) && !hasPeriod(when, grammar)) return 'unreadable';

  const isQuoted = label[when.length] === '「' && !shownTitleLength(label.slice(when.length), chip.shown);
  const titleStart = when.length + Number(isQuoted);
  const rest = label.slice(titleStart);
  const titleLength =
    shownTitleLength(rest, chip.shown) || (isQuoted ? rest.indexOf('」、') : inferredTitleLength(rest, grammar));
  if (titleLength <= 0) return 'unreadable';
  const title = chip.label.slice(titleStart, titleStart + titleLength).trim();
  if (terms.AWAY.test(normalize(title))) return 'other';

  const details = rest.slice(titleLength);
  const day = startDate ? parseDate(startDate, grammar) : findDay(details, chip.day, grammar);
  const range = parseRange(grammar, [startTime, endTime], day, endDate ? parseDate(endDate, grammar) : undefined);
  if (!range) return 'unreadable';

  const [owner = '', ...others] = fromOwnerOn(fieldsOf(details).slice(1));
  const unmarked = readCancellation(title);
  const reply = others.find((field) => isPlace(field) || terms.DECLINED.test(field)) ?? '';
  return {
    ...range,
    title: unmarked.title || title,
    details,
    location: locationIn(startDate ? details : beforeDate(details, grammar)),
    isWithdrawn: terms.DECLINED.test(reply) || unmarked.isCancelled,
    namesCalendar: NAMED_FIELD.test(owner),
    calendarName: owner.replace(/^[^:：]*[:：]/, '').trim(),
  };
}
