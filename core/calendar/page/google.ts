import { shortHash } from '../../fingerprint.js';
import type { CalendarLabel, PageOptions, ZoneUsed } from '../types.js';
import { isZone, toWall } from '../zone.js';
import { filtersOf } from './controls.js';
import { parseGoogleId, type GoogleId } from './google-id.js';
import { readGoogleLabel, type GoogleChip } from './google-label.js';
import { dayOf, grammarOf, wallDay, type Grammar } from './grammar.js';
import { assumeZone } from './page-zone.js';
import {
  daysBetween,
  isEvent,
  type Overflow,
  overflowCount,
  type Shown,
  type ReadResult,
  type PageScan,
} from './reading.js';
import {
  CLICKABLE,
  DIALOG,
  GOOGLE_CHIP,
  GOOGLE_DAY,
  GOOGLE_DAY_HEADING,
  GOOGLE_EMAIL,
  GOOGLE_EVENT_PART,
  GOOGLE_LOCALE,
  GOOGLE_MAIN,
  GOOGLE_OFFSET,
  GOOGLE_SAVED,
  GOOGLE_SCHEDULE_DAY,
  GOOGLE_TIME_COLUMN,
  GOOGLE_VISIBLE_PART,
  GOOGLE_WEEK,
  GOOGLE_WEEK_CELL,
  GOOGLE_ZONE,
  HIDDEN,
  LABELLED_BUTTON,
} from './selectors.js';
import { isStruckOut } from './struck-out.js';
import { queryAll, attribute, textNodes, textOf } from './text.js';

const UNMARKED_CHIP = `:is(${GOOGLE_EVENT_PART},${GOOGLE_TIME_COLUMN} [role=button]):not(${GOOGLE_EVENT_PART} *)`;
const OTHER_VIEW_KEY = /^(?:YEAR|SEARCH|EVENTEDIT)$/;
const OTHER_VIEW_PATH = /\/r\/(?:year|search|eventedit|settings|trash|tasks)\b/;
const SCHEDULE_PATH = /\/r\/agenda(?:\/(\d+)\/(\d+)\/(\d+))?/;

interface ReadChip extends GoogleId {
  day: number;
  calendarName?: string;
  result: ReadResult;
}

/** `data-datekey` is (year − 1970) × 512 + month × 32 + day. */
function dayOfCell(cell: Element | null): number {
  const key = Number(attribute(cell, 'data-datekey'));
  return wallDay(1970 + (key >> 9), (key >> 5) & 15, key & 31);
}

/** The label is the text that is not hidden from screen readers, or in the schedule an `aria-label`. */
function describeChip(chip: Element): GoogleChip {
  const labelTexts: string[] = [];
  const shown: string[] = [];
  for (const node of textNodes(chip)) {
    const hidden = node.parentElement?.closest(GOOGLE_VISIBLE_PART);
    (hidden && hidden !== chip && chip.contains(hidden) ? shown : labelTexts).push(textOf(node));
  }
  const isInTimeGrid = Boolean(chip.closest(GOOGLE_TIME_COLUMN));
  const named = attribute(chip.querySelector(LABELLED_BUTTON) ?? chip, 'aria-label').trim();
  const longest = labelTexts.reduce((a, b) => (b.length > a.length ? b : a), '');
  const label = named && !(isInTimeGrid && longest.length > named.length) ? named : longest;
  return { label, shown: [...shown, ...labelTexts], day: dayOfCell(chip.closest(GOOGLE_DAY)), isInTimeGrid };
}

function readChip(element: Element, userEmail: string, grammar: Grammar): ReadChip {
  const chip = describeChip(element);
  const identity = parseGoogleId(attribute(element, 'data-eventid'), userEmail);
  const event = identity.source === 'not-events' ? 'other' : readGoogleLabel(chip, grammar);
  // A work account can have two addresses, so the label has to agree that the calendar is someone else's.
  const isSecondAddress = identity.source === 'foreign' && !identity.isGmail && isEvent(event) && !event.namesCalendar;
  const read = { ...identity, day: chip.day, ...(isSecondAddress && { source: 'own' as const }) };
  if (!isEvent(event)) return { ...read, result: read.source === 'foreign' ? 'other' : event };
  const { seriesId, calendarId } = identity;
  const id = identity.id || shortHash(event.title + event.start);
  const isWithdrawn = event.isWithdrawn || isStruckOut(element, event.title);
  return { ...read, calendarName: event.calendarName, result: { ...event, id, seriesId, calendarId, isWithdrawn } };
}

function calendarsOf(chips: ReadChip[]): CalendarLabel[] {
  const labels = new Map<string, CalendarLabel>();
  for (const { calendarId: id, calendarName: name, source, result } of chips) {
    const owner = source === 'own' ? 'user' : source === 'foreign' ? 'colleague' : undefined;
    if (id && isEvent(result)) labels.set(id, { id, ...(name && { name }), ...(owner && { owner }) });
  }
  return [...labels.values()];
}

/** A month's days are dated apart from their cells, so a button counts for its whole week. */
const overflowsIn = (main: Element): Overflow[] =>
  queryAll(main, `${GOOGLE_WEEK} :is(${CLICKABLE}):not(:is(${GOOGLE_CHIP},${GOOGLE_DAY_HEADING},${CLICKABLE}) *)`)
    .filter((button) => !button.matches(`${GOOGLE_CHIP},${GOOGLE_DAY_HEADING}`) && button.closest(GOOGLE_WEEK_CELL))
    .map((button) => ({
      days: queryAll(button.closest(GOOGLE_WEEK) ?? main, GOOGLE_DAY).map(dayOfCell),
      count: overflowCount(button),
    }));

function findChips(main: Element): Element[] {
  let chips = queryAll(main, GOOGLE_CHIP);
  // Should the chips lose their mark, the days must not pass for empty.
  if (!chips.length) chips = queryAll(main, UNMARKED_CHIP);
  chips = chips.filter((chip) => !chip.closest(DIALOG));
  const saved = chips.filter((chip) => chip.matches(GOOGLE_SAVED));
  // There is one draft at most: several events without the marks mean that the marks have changed.
  const ids = new Set(chips.map((chip) => attribute(chip, 'data-eventid')));
  return !saved.length && ids.size > 1 ? chips : saved;
}

/** A month's week that holds anything but chips, headings and day numbers may be saying "3 more". */
function showsEverything(week: Element): boolean {
  const isExpected = (element: Element | null): boolean =>
    Boolean(element?.closest(`${GOOGLE_CHIP},${GOOGLE_DAY_HEADING}`));
  return queryAll(week, CLICKABLE).every(isExpected) && textNodes(week).every((node) => isExpected(node.parentElement));
}

/** The days that show all their events, and the text of the weeks that may not. */
function drawnDays(main: Element, isMonth: boolean): { days: number[]; crowdedWeeks: string[] } {
  const cells = isMonth ? [] : queryAll(main, `${GOOGLE_TIME_COLUMN},${GOOGLE_SCHEDULE_DAY}`);
  if (cells.length) return { days: cells.map(dayOfCell), crowdedWeeks: [] };
  const weeks = queryAll(main, GOOGLE_WEEK).filter((row) => row.querySelector(GOOGLE_WEEK_CELL));
  const whole = weeks.filter(showsEverything);
  return {
    days: whole.flatMap((week) => queryAll(week, GOOGLE_DAY)).map(dayOfCell),
    crowdedWeeks: weeks.filter((week) => !whole.includes(week)).map(textOf),
  };
}

/** The schedule leaves out days with no events. It starts on the day in its address, or else today. */
function scheduleShown({ days, layout }: Shown, { url, now }: PageOptions, zone: string): Shown {
  const [path, ...date] = SCHEDULE_PATH.exec(url) ?? [];
  const first = date[0] ? wallDay(...date.map(Number)) : dayOf(toWall(now.getTime(), zone));
  return { days: daysBetween(path ? [first, ...days] : days), layout: [layout, path], mayShowMore: true };
}

function coverage(days: number[], chips: ReadChip[]): Pick<PageScan, 'wholeDays' | 'emptyDays'> {
  const doubtful = chips.filter(({ id, result }) => !id || result === 'unreadable').map(({ day }) => day);
  if (doubtful.includes(NaN)) return {};
  const sureDays = days.filter((day) => !doubtful.includes(day));
  const has = (wanted: GoogleId['source']): boolean => chips.some(({ source }) => source === wanted);
  // The grid is drawn seconds before its chips, and tasks and holidays do not show that the user's events have come.
  if (has('own') || has('shared')) return { wholeDays: sureDays };
  // With only colleagues in view, the user's own calendar may be switched off.
  return has('foreign') ? {} : { emptyDays: sureDays };
}

export function scanGoogle(page: Document, options: PageOptions): PageScan | undefined {
  const viewKey = attribute(page.body, 'data-viewkey');
  if (OTHER_VIEW_KEY.test(viewKey) || OTHER_VIEW_PATH.test(options.url)) return undefined;
  const mains = queryAll(page, GOOGLE_MAIN).filter(
    (main) => viewKey === 'AGENDA' || main.querySelector(`${GOOGLE_CHIP},${GOOGLE_DAY}`),
  );
  const main = mains.find((candidate) => !candidate.closest(HIDDEN)) ?? mains[0];
  if (!main) return undefined;

  const userInfo = (selector: string): string => textOf(page.querySelector(selector));
  const userEmail = userInfo(GOOGLE_EMAIL);
  const namedZone = userInfo(GOOGLE_ZONE);
  const zone: ZoneUsed = isZone(namedZone)
    ? { zone: namedZone, basis: 'page' }
    : assumeZone(options, parseInt(userInfo(GOOGLE_OFFSET)));
  const grammar = grammarOf(page.documentElement.lang || userInfo(GOOGLE_LOCALE));

  const chips = findChips(main).map((chip) => readChip(chip, userEmail, grammar));
  // The user's own copy of an event holds their own reply, so it goes first.
  chips.sort((a, b) => Number(b.source === 'own') - Number(a.source === 'own'));
  const account = shortHash(userEmail.toLowerCase() || (/\/u\/\d+/.exec(options.url)?.[0] ?? ''));
  const kind = viewKey || (/\/r\/([a-z]+)/.exec(options.url)?.[1] ?? '').toUpperCase();
  const { days, crowdedWeeks } = drawnDays(main, kind === 'MONTH');
  const shown = { days: queryAll(main, GOOGLE_DAY).map(dayOfCell), layout: [kind, crowdedWeeks, filtersOf(page)] };
  return {
    view: { calendar: 'google', account, zone },
    results: chips.filter(({ source }) => source !== 'foreign').map(({ result }) => result),
    colleagueEvents: chips
      .filter(({ source }) => source === 'foreign')
      .map(({ result }) => result)
      .filter(isEvent),
    calendars: calendarsOf(chips),
    overflows: kind === 'MONTH' ? overflowsIn(main) : [],
    shown:
      kind === 'AGENDA' || main.querySelector(GOOGLE_SCHEDULE_DAY) ? scheduleShown(shown, options, zone.zone) : shown,
    ...coverage(days, chips),
  };
}
