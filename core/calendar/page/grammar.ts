// Dates and times of any language, as patterns that the readers compose and as parsers for what those match.
// All of it works on text that has been through `normalize`. Results are wall times (see ../zone.ts).
import { DAY, HOUR, MINUTE } from '../../time.js';
import { nameKey, namesIn, type Names } from './language.js';
import { COMMA, COMMAS } from './text.js';
import { O_CLOCK_WORDS } from './label-terms.js';

export interface Grammar extends Names {
  /** Pattern sources, none with a capturing group. */
  month: string;
  weekday: string;
  period: string;
  date: string;
  time: string;
}

interface Clock {
  /** Since midnight. Without a period, the digits are taken as they stand. */
  time: number;
  hasPeriod: boolean;
}

export interface WallRange {
  start: number;
  end: number | null;
}

const LETTER = '[a-zà-ɏа-я]';
/** "de", "’", "m." and the like, between the parts of a date. */
const FILLER = '\\D{0,6}?';
/** "From" before a range, "to" within it, and "at" between a date and its time, whatever the language. */
export const FROM = `[^\\d${COMMAS}]{0,12}?`;
export const TO = `[^\\d${COMMAS}]{1,14}?`;
export const AT = '\\D{1,14}?';
export const FIELD_END = `(?: ?(?:${O_CLOCK_WORDS})\\.?)? *(?:${COMMA} *|$)`;

const grammars = new Map<string, Grammar>();

/** Any of the names as a whole word, longest first. */
function anyOf(names: Map<string, unknown>): string {
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  return `(?<!${LETTER})(?:${longestFirst.join('|').replace(/[.()]/g, '\\$&')})(?!${LETTER})\\.?`;
}

function build(language: string): Grammar {
  const names = namesIn(language);
  const month = anyOf(names.months);
  const period = anyOf(names.periods);
  const dates = [
    `\\d\\d?${FILLER}${month}${FILLER}\\d{4}`,
    `${month} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}`,
    `\\d{4}${FILLER}${month} \\d\\d?`,
    '\\d{4} ?[年년./-] ?\\d\\d? ?[月월./-] ?\\d\\d?',
    '\\d\\d?[./-] ?\\d\\d?[./-] ?\\d{4}',
  ];
  const digits = '(?<!\\d)\\d\\d?(?:(?:[:.：]| ?h ?|[時时点點시] ?)\\d\\d[分분]?|[h時时点點시])?(?!\\d)';
  return {
    ...names,
    month,
    period,
    weekday: anyOf(names.weekdays),
    date: `(?<!\\d)(?:${dates.join('|')})(?!\\d)(?: ?[日일])?`,
    time: `(?:${period} *${digits}|${digits}(?: *${period}|[ap](?!${LETTER}))?)`,
  };
}

export function grammarOf(language: string): Grammar {
  const grammar = grammars.get(language) ?? build(language.replace('_', '-') || 'en');
  grammars.set(language, grammar);
  return grammar;
}

/** Makes a function that compiles a pattern once for each grammar. */
export function pattern(source: (grammar: Grammar) => string, flags = ''): (grammar: Grammar) => RegExp {
  const compiled = new WeakMap<Grammar, RegExp>();
  return (grammar) => {
    const expression = compiled.get(grammar) ?? new RegExp(source(grammar), `i${flags}`);
    compiled.set(grammar, expression);
    return expression;
  };
}

const monthName = pattern(({ month }) => month);
const periodName = pattern(({ period }) => `${period}|[ap]$`);
const someClock = pattern(({ period }) => `\\d[:：]\\d\\d|\\d *${period}|${period} *\\d`);

export const hasPeriod = (text: string, grammar: Grammar): boolean => periodName(grammar).test(text);

/** Whether a text holds a year and nothing like a time, as an all-day event's label does. */
export const isDateOnly = (text: string, grammar: Grammar): boolean =>
  /\d{4}/.test(text) && !someClock(grammar).test(text);

const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];

/** Midnight of a real day, or NaN. January is 1. */
export function wallDay(year = NaN, month = NaN, day = NaN): number {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year >= 1970 && year < 2200;
  return isReal ? date.getTime() : NaN;
}

/** The day that a text starting `2026-10-13` names, or NaN. */
export const isoDay = (text: string): number => wallDay(...numbersIn(text.slice(0, 10)));

export const dayOf = (wall: number): number => Math.floor(wall / DAY) * DAY;

/** Reads what `grammar.date` matched. NaN for an impossible date, and for 3/4/2026, which could be either. */
export function parseDate(text: string, grammar: Grammar): number {
  const name = monthName(grammar).exec(text)?.[0];
  const [first = NaN, second = NaN, third] = numbersIn(name ? text.replace(name, ' ') : text);
  if (name) {
    const month = (grammar.months.get(nameKey(name)) ?? NaN) + 1;
    return first > 31 ? wallDay(first, month, second) : wallDay(second, month, first);
  }
  if (first > 31) return wallDay(first, second, third);
  if (first > 12 || first === second || text.includes('.')) return wallDay(third, second, first);
  return second > 12 ? wallDay(third, first, second) : NaN;
}

/** Reads what `grammar.time` matched. The time is NaN when no clock shows it. */
export function parseClock(text: string, grammar: Grammar): Clock {
  const [hour = NaN, minute = 0] = numbersIn(text);
  const name = nameKey(periodName(grammar).exec(text)?.[0] ?? '');
  const hours = grammar.periods.get(name) ?? grammar.periods.get(`${name}m`);
  const candidates = hour > 12 ? [hour] : [hour % 12, (hour % 12) + 12];
  const meant = hours ? (candidates.find((candidate) => hours.has(candidate)) ?? NaN) : hour;
  const time = meant * HOUR + minute * MINUTE;
  return { time: minute < 60 && time <= DAY ? time : NaN, hasPeriod: Boolean(hours) };
}

const modulo = (value: number, size: number): number => ((value % size) + size) % size;

/**
 * Reads "11:30" to "1pm" on a day. An end that drops its am/pm, or a start that does, lies within twelve hours
 * of the other. An end before the start, with no day of its own, is on the next day.
 */
export function parseRange(
  grammar: Grammar,
  [startText, endText]: [string, string?],
  day: number,
  endDay?: number,
): WallRange | undefined {
  const from = parseClock(startText, grammar);
  const to = endText ? parseClock(endText, grammar) : from;
  // Bare numbers ("3 to 4") are not times.
  if (!from.hasPeriod && !to.hasPeriod && [startText, endText].some((text) => /^\d+$/.test(text ?? ''))) return;
  const bare = from.hasPeriod ? to : from;
  const sharesPeriod = from.hasPeriod !== to.hasPeriod && bare.time < 13 * HOUR;
  const length = modulo(to.time - from.time, sharesPeriod ? DAY / 2 : DAY);
  const start = day + (sharesPeriod && bare === from ? modulo(to.time - length, DAY) : from.time);
  const end = endDay === undefined ? start + length : endDay + (sharesPeriod ? modulo(start + length, DAY) : to.time);
  return end >= start ? { start, end: endText ? end : null } : undefined;
}
