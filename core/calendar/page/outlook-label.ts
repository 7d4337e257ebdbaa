// "<subject>, 10:00 AM to 10:30 AM, Friday, August 14, 2026, [place], [By <organiser>], Busy, [flags]", and from
// 2022, "event from Friday, August 14, 2026 10:00 AM to 10:30 AM <subject> organizer <name> event shown as Busy".
import { readCancellation } from '../cancelled-title.js';
import { AT, FIELD_END, FROM, isDateOnly, parseDate, parseRange, pattern, TO } from './grammar.js';
import type { Grammar, WallRange } from './grammar.js';
import type { ReadResult } from './reading.js';
import { COMMA, COMMAS, fieldsOf, LONGEST_LABEL, normalize } from './text.js';
import * as terms from './label-terms.js';

export interface OutlookItem {
  label: string;
  /** The tooltip's first line and each piece of visible text. One of them is the subject. */
  shown: string[];
}

interface OutlookEvent extends WallRange {
  title: string;
  details: string;
  location: string;
  isWithdrawn: boolean;
  isFree: boolean;
  isAway: boolean;
  isPrivate: boolean;
  /** False only when the label would have said so. */
  mayRecur: boolean;
}

interface Parts {
  subject: string;
  when: string;
  range: WallRange | undefined;
  /** The fields after the date. */
  details: string;
}

const WEEKDAY = `(?:[^\\d${COMMAS}]{2,20}?(?:${COMMA} *| ))??`;
const FIELD_START = `(?:^|${COMMA} *)`;

const timesThenDate = pattern(
  ({ date, time }) =>
    `${FIELD_START}${FROM}(?<from>${time})${TO}(?<to>${time})${FIELD_END}${WEEKDAY}(?<day>${date})` +
    `(?:${TO}${WEEKDAY}(?<endDay>${date}))?`,
  'g',
);
const datedTimes = ({ date, time, weekday }: Grammar): string =>
  `(?:${weekday},? )?(?<day>${date})${AT}(?<from>${time})${TO}(?:${WEEKDAY}(?<endDay>${date})${AT})?(?<to>${time})`;
const dateThenTimes = pattern((grammar) => `${FIELD_START}${datedTimes(grammar)}(?=${FIELD_END})`, 'g');
const allDay = pattern(({ date }) => `${COMMA} *(?:${terms.ALL_DAY_WORDS})${COMMA} *${WEEKDAY}${date}`, 'g');
const retiredOpening = pattern((grammar) => `^(?:\\w+ )?event from ${datedTimes(grammar)} `);
const selection = pattern(({ time }) => `^${time}${TO}${time}$`);
const RETIRED_CLOSING = / (?:location|organizer) | (?:recurring |private )*event shown as /;
const RETIRED_PRIVATE = / private (?:recurring )?event shown as /;
const MEETING_ICON = /^meeting icon, /i;

function rangeOf({ groups = {} }: RegExpMatchArray, grammar: Grammar): WallRange | undefined {
  const { from = '', to, day = '', endDay } = groups;
  return parseRange(grammar, [from, to], parseDate(day, grammar), endDay ? parseDate(endDay, grammar) : undefined);
}

/** The length of the longest shown text that `label` starts with and goes on from. */
const longestOpening = (label: string, shown: string[]): number =>
  Math.max(0, ...shown.filter((text) => label !== text && label.startsWith(text)).map(({ length }) => length));

function splitRetired(original: string, shown: string[], grammar: Grammar): Parts | undefined {
  const label = normalize(original);
  const match = retiredOpening(grammar).exec(label);
  if (!match) return undefined;
  const rest = label.slice(match[0].length);
  const length = longestOpening(rest, shown) || `${rest} location `.search(RETIRED_CLOSING);
  const subject = original.slice(match[0].length, match[0].length + length);
  const closing = rest.slice(length);
  const details = closing.replace(' shown as ', ', ') + (RETIRED_PRIVATE.test(closing) ? ', Private' : '');
  return { subject, when: match[0], range: rangeOf(match, grammar), details };
}

/** A subject or a place can itself hold a range and a date. The true one follows the subject that the item shows. */
function split(original: string, shown: string[], grammar: Grammar): Parts | 'other' | undefined {
  const label = normalize(original);
  const subjectLength = longestOpening(label, shown);
  const find = (form: typeof allDay): RegExpExecArray[] =>
    [...label.matchAll(form(grammar))].filter(({ index }) => index >= subjectLength);
  const followsSubject = ({ index }: RegExpExecArray): boolean => shown.includes(label.slice(0, index).trim());
  let matches = find(timesThenDate);
  if (!matches.some(followsSubject)) matches = [...matches, ...find(allDay), ...find(dateThenTimes)];
  matches.sort((a, b) => a.index - b.index);
  const match = matches.findLast(followsSubject) ?? matches.at(-1);
  if (!match) return undefined;
  if (!match.groups) return 'other';
  const details = label.slice(match.index + match[0].length);
  return { subject: original.slice(0, match.index), when: match[0], range: rangeOf(match, grammar), details };
}

/** A place before the status, or a category after it, can be called "Free" too. */
function findStatus(fields: string[]): number {
  const categoriesAt = fields.findLastIndex((field) => terms.OUTLOOK_CATEGORIES.test(field));
  const lastBefore = (end: number): number =>
    fields.slice(0, end).findLastIndex((field) => terms.OUTLOOK_STATUS.test(field));
  const statusAt = lastBefore(Math.max(categoriesAt, 0));
  return statusAt < 0 ? lastBefore(fields.length) : statusAt;
}

/** Only the word "By" tells the place from the organiser, so only a label in English gives one. */
function locationIn(beforeStatus: string[]): string {
  const text = beforeStatus.join(', ');
  const isRetired = /\bevent$/.test(text) && !text.startsWith(',');
  if (isRetired) return /^location (.*?) (?:organizer .*|(?:recurring |private )*event)$/.exec(text)?.[1] ?? '';
  return text.replace(/(?:^|, )By .*/, '');
}

export function readOutlookLabel(item: OutlookItem, grammar: Grammar): ReadResult<OutlookEvent> {
  if (item.label.length > LONGEST_LABEL) return 'unreadable';
  const label = item.label.replace(MEETING_ICON, '');
  const shown = item.shown.map(normalize);
  const parts = splitRetired(label, shown, grammar) ?? split(label, shown, grammar);
  if (parts === 'other') return parts;
  if (!parts) {
    const text = normalize(label);
    // "All day" in a language that is not listed: a year, and no time outside the subject.
    const afterSubject = text.slice(longestOpening(text, shown));
    return isDateOnly(afterSubject, grammar) || selection(grammar).test(text) ? 'other' : 'unreadable';
  }

  const { when, range, details } = parts;
  const subject = parts.subject.trim();
  const fields = fieldsOf(details);
  const statusAt = findStatus(fields);
  const status = fields[statusAt] ?? '';
  // An empty slot has a range and a date, but neither subject nor status.
  if (!subject && statusAt < 0) return 'other';
  if (terms.AWAY.test(normalize(subject))) return 'other';
  if (!range) return 'unreadable';

  const flags = statusAt < 0 ? [] : fields.slice(statusAt + 1);
  const title = readCancellation(subject).title.replace(/^cancell?ed event(?:, |$)/i, '');
  return {
    ...range,
    title: title || '(No subject)',
    details,
    location: when.includes(' to ') ? locationIn(fields.slice(0, Math.max(statusAt, 0))) : '',
    isWithdrawn: title !== subject || flags.some((flag) => terms.WITHDRAWN.test(flag)),
    isFree: terms.OUTLOOK_FREE.test(status),
    isAway: terms.OUTLOOK_AWAY.test(status),
    isPrivate: flags.some((flag) => terms.OUTLOOK_PRIVATE.test(flag)),
    // Only the English and Portuguese flags are known.
    mayRecur: terms.OUTLOOK_RECURRING.test(details) || !/ (?:to|para) /.test(when),
  };
}
