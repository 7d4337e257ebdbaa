// FullCalendar 3, 5 and 6. Version 7 marks neither an event's time nor the rest of an overnight event, so its
// events are found and reported as not understood.
import { shortHash } from '../../fingerprint.js';
import { readCancellation } from '../cancelled-title.js';
import { DAY, HOUR } from '../../time.js';
import type { PageOptions } from '../types.js';
import { filtersOf } from './controls.js';
import {
  dayOf,
  grammarOf,
  hasPeriod,
  isoDay,
  parseClock,
  parseRange,
  pattern,
  type Grammar,
  type WallRange,
} from './grammar.js';
import { withOccurrenceIds, type SeriesEvent } from './occurrences.js';
import { assumeZone } from './page-zone.js';
import { daysBetween, overflowCount, type Shown, type ReadResult, type PageScan } from './reading.js';
import {
  FC3_DAY_CELL,
  FC3_EVENT_CELL,
  FC3_ROW,
  FC_BAR,
  FC_DAY,
  FC_EVENT,
  FC_FIRST_PIECE,
  FC_HEADING,
  FC_LAST_PIECE,
  FC_LIST,
  FC_MORE_LINK,
  FC_ROOT,
  FC_SLOT,
  FC_TIME,
  FC_TIME_GRID,
  FC_TITLE,
  FC_VIEW,
} from './selectors.js';
import { isStruckOut } from './struck-out.js';
import { queryAll, attribute, normalize, textOf } from './text.js';
import { AWAY } from './label-terms.js';

/** An hour that no 12-hour clock shows. */
const SURELY_24_HOUR = /(?:^|[^:.\d])(?:0\d?|1[3-9]|2[0-3])(?!\d)/;
const HALF_DAY = DAY / 2;
/** Pixels by which an event may sit above its slot. */
const BORDER = 2;

const times = pattern(({ time }) => time, 'g');

/** Version 3 draws events in a table of their own, over the dated cells. A cell from above can push a row along. */
function columnOf(cell: HTMLTableCellElement): number {
  const rowsTaken: number[] = [];
  for (const [rowIndex, row] of [...(cell.closest('table')?.rows ?? [])].entries()) {
    let column = 0;
    for (const each of row.cells) {
      while ((rowsTaken[column] ?? 0) > rowIndex) column++;
      if (each === cell) return column;
      for (let span = each.colSpan; span > 0; span--) rowsTaken[column++] = rowIndex + each.rowSpan;
    }
  }
  return -1;
}

function dayOfEvent(event: Element): number {
  let dated: Element | null | undefined = event.closest(FC_DAY);
  const cell = event.closest<HTMLTableCellElement>(FC3_EVENT_CELL);
  if (cell) dated = cell.closest(FC3_ROW)?.querySelectorAll(FC3_DAY_CELL)[columnOf(cell)];
  // In a list, the date is on a row above.
  for (let row: Element | null = event; row && !dated; row = row.previousElementSibling) dated = row.closest(FC_DAY);
  return isoDay(attribute(dated, 'data-date'));
}

/** The time grid writes "2:00 - 3:00", so only the slots at an event's edges tell morning from afternoon. */
function resolveAmPm(
  { start, end }: WallRange,
  event: Element,
  grid: Element,
  grammar: Grammar,
): WallRange | undefined {
  const { top, bottom } = event.getBoundingClientRect();
  if (top === bottom) return undefined;
  const slots = queryAll(grid, FC_SLOT);
  const nearest = (wall: number, edge: number): number => {
    const slot = slots.findLast((row) => row.getBoundingClientRect().top <= edge);
    const drawnAt = dayOf(start) + parseClock(attribute(slot, 'data-time'), grammar).time;
    return wall + Math.round((drawnAt - wall) / HALF_DAY) * HALF_DAY;
  };
  const settled = { start: nearest(start, top + BORDER), end: end && nearest(end, bottom) };
  return (settled.end ?? Infinity) >= settled.start ? settled : undefined;
}

function readRange(event: Element, text: string, is24Hour: boolean, grammar: Grammar): WallRange | undefined {
  const [from = '', to] = text.match(times(grammar))?.map((time) => time.replace(/^\d+$/, '$&:00')) ?? [];
  const range = parseRange(grammar, [from, to], dayOfEvent(event));
  if (!range || is24Hour || hasPeriod(to ?? from, grammar)) return range;
  const grid = event.closest(FC_TIME_GRID);
  if (grid) return resolveAmPm(range, event, grid, grammar);
  // Elsewhere a bare time is from a 24-hour clock, unless it is so early that "pm" may have been left out.
  return range.start % DAY < 7 * HOUR ? undefined : range;
}

function readEvents(events: Element[], grammar: Grammar): ReadResult<SeriesEvent>[] {
  // Version 3's list does not mark which piece of an event is its first or last.
  const marksPieces = events.some((event) => event.matches(`${FC_FIRST_PIECE},${FC_LAST_PIECE}`));
  const is24Hour = events.some((event) => SURELY_24_HOUR.test(textOf(event.querySelector(FC_TIME))));
  const results: ReadResult<SeriesEvent>[] = [];
  const byEnd = new Map<string, SeriesEvent>();
  for (const event of events) {
    const time = event.querySelector(FC_TIME);
    const text = normalize(attribute(time, 'data-full') || textOf(time));
    const shown = textOf(event.querySelector(FC_TITLE));
    const isAllDay = time ? !/\d/.test(text) : event.matches(FC_BAR);
    if (isAllDay || AWAY.test(shown)) continue;

    const { title } = readCancellation(shown);
    const range = title && readRange(event, text, is24Hour, grammar);
    const isAtMidnight = range && range.start % DAY === 0;
    const isFirstPiece = !marksPieces || event.matches(FC_FIRST_PIECE);
    // An event that passes midnight is drawn in pieces. One cut off by the grid's first hour shows a false start.
    if (!range || !(isFirstPiece || isAtMidnight)) {
      results.push('unreadable');
      continue;
    }
    const earlier = isAtMidnight ? byEnd.get(title + range.start) : undefined;
    const isWithdrawn = title !== shown || isStruckOut(event, shown);
    const whole = earlier ?? { ...range, id: shortHash(title), title, isWithdrawn, mayRecur: true };
    whole.end = !marksPieces || event.matches(FC_LAST_PIECE) ? range.end : null;
    byEnd.set(title + range.end, whole);
    if (!earlier && isFirstPiece) results.push(whole);
  }
  return results;
}

/** A time grid can be limited to working hours, and any view can put events behind "+2 more". */
function showsEverything(page: Document): boolean {
  const hasAllHours = (grid: Element): unknown =>
    grid.querySelector('[data-time^="00:00"]') && grid.querySelector('[data-time^="23"]');
  return queryAll(page, FC_TIME_GRID).every(hasAllHours) && !page.querySelector(FC_MORE_LINK);
}

function shownOn(page: Document, days: number[], url: string): Shown {
  const layout = [
    // A CRM draws one calendar for each advisor or client, at addresses of their own.
    url,
    queryAll(page, FC_VIEW).map((view) => /fc-\w+-view/.exec(view.className)?.[0]),
    queryAll(page, `${FC_ROOT} ${FC_SLOT}`).map((slot) => attribute(slot, 'data-time')),
    queryAll(page, FC_MORE_LINK).map((link) => textOf(link.closest(`${FC_DAY},${FC3_ROW}`))),
    filtersOf(page),
  ];
  if (!page.querySelector(FC_LIST)) return { days, layout };
  // A list leaves out days with no events, and only its heading says which days it is of.
  const heading = textOf(page.querySelector(FC_HEADING));
  return { days: daysBetween(days), layout: [layout, heading], ...(heading && { mayShowMore: true }) };
}

export function scanFullCalendar(page: Document, options: PageOptions): PageScan | undefined {
  const events = queryAll(page, FC_EVENT);
  if (!events.length && !page.querySelector(FC_VIEW)) return undefined;
  const results = readEvents(events, grammarOf(page.documentElement.lang));
  const isWhole = showsEverything(page) && !results.includes('unreadable');
  const shownDays = queryAll(page, `${FC_ROOT} ${FC_DAY}`).map((cell) => isoDay(attribute(cell, 'data-date')));
  // Above a time grid, the link is for all-day events.
  const moreLinks = page.querySelector(FC_TIME_GRID) ? [] : queryAll(page, FC_MORE_LINK);
  const days = isWhole ? shownDays : [];
  return {
    view: { calendar: 'fullcalendar', account: '', zone: assumeZone(options) },
    results: withOccurrenceIds(results),
    overflows: moreLinks.map((link) => ({ days: [dayOfEvent(link)], count: overflowCount(link) })),
    shown: shownOn(page, shownDays, options.url),
    // The grid is drawn before its events are fetched.
    ...(results.length ? { wholeDays: days } : { emptyDays: days }),
  };
}
