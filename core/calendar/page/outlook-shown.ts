// Which days and hours Outlook has on screen. Only its month view is known to say so outright.
import { DAY } from '../../time.js';
import { toWall } from '../zone.js';
import { filtersOf } from './controls.js';
import { dayOf, isoDay, pattern, type Grammar } from './grammar.js';
import { monthCells } from './outlook-zone.js';
import { daysBetween, type Overflow, overflowCount, type Shown } from './reading.js';
import {
  DIALOG,
  OUTLOOK_ANNOUNCEMENT,
  OUTLOOK_COLUMN,
  OUTLOOK_DAY_HEADER,
  OUTLOOK_ITEM,
  OUTLOOK_MONTH_CELL,
  OUTLOOK_OVERFLOW,
  OUTLOOK_PEEK,
  OUTLOOK_SURFACE,
} from './selectors.js';
import { queryAll, attribute, normalize, textNodes, textOf } from './text.js';

const NOT_THE_GRID = [OUTLOOK_ITEM, OUTLOOK_ANNOUNCEMENT, OUTLOOK_PEEK, DIALOG].join();
const OVERFLOW = /^\+ ?\d+(?:\D|$)|^\d+ more/;

/** "13", "Tue 13" or "October 11–17, 2026". */
const dateHeading = pattern(({ weekday, month }) => `^(?:${weekday},? *)?\\d\\d?(?: *${weekday})?$|${month}|\\d{4}`);

export const datedDays = (root: Element): number[] => [
  ...monthCells(root).map(({ day }) => day),
  ...queryAll(root, OUTLOOK_DAY_HEADER).map(({ id }) => isoDay(id.replace('header_', ''))),
  ...queryAll(root, OUTLOOK_COLUMN).map((column) => isoDay(attribute(column, 'data-column-date'))),
];

const isMonth = (root: Element): boolean => Boolean(root.querySelector(`${OUTLOOK_DAY_HEADER},${OUTLOOK_MONTH_CELL}`));

/** The id's instant is the day's midnight, in a zone that it does not name. Other views may hide only all-day events. */
export const monthOverflows = (root: Element, zone: string): Overflow[] =>
  (isMonth(root) ? queryAll(root, OUTLOOK_OVERFLOW) : []).map((button) => {
    const midnight = Number(/_(\d{13})$/.exec(attribute(button, 'data-calitemid'))?.[1]);
    const days = midnight ? [dayOf(toWall(midnight, zone) + DAY / 2)] : datedDays(root);
    return { days, count: overflowCount(button) };
  });

/** Events scrolled out of view may not be drawn, and any box around them may be the one that scrolls. */
function scrollPositions(root: Element): number[] {
  const boxes = queryAll(
    root.ownerDocument,
    `:is(${OUTLOOK_SURFACE}),:is(${OUTLOOK_SURFACE}) :not(${OUTLOOK_ITEM},${OUTLOOK_ITEM} *)`,
  );
  for (let box = boxes[0]?.parentElement; box; box = box.parentElement) boxes.push(box);
  return boxes.map(({ scrollTop }) => Math.round(scrollTop)).filter(Boolean);
}

/** Monday to Friday, for a day that is one of them. */
function workingWeekOf(day: number): number[] {
  const sinceMonday = new Date(day).getUTCDay() - 1;
  return sinceMonday < 0 || sinceMonday > 4 ? [day] : [day - sinceMonday * DAY, day + (4 - sinceMonday) * DAY];
}

export function outlookShown(root: Element, starts: number[], url: string, grammar: Grammar): Shown {
  const page = root.ownerDocument;
  const texts = textNodes(root, NOT_THE_GRID);
  const surfaces = [root, ...queryAll(root, OUTLOOK_SURFACE)].map((surface) => attribute(surface, 'data-app-section'));
  const crowdedDays = texts
    .filter((node) => OVERFLOW.test(normalize(textOf(node))))
    .map((node) => textOf(node.parentElement?.closest(`${OUTLOOK_COLUMN},${OUTLOOK_MONTH_CELL},${OUTLOOK_SURFACE}`)));
  const layout = [
    surfaces,
    /\/view\/(\w+)/.exec(url)?.[1],
    scrollPositions(root),
    page.defaultView?.innerHeight,
    crowdedDays,
    isMonth(root) || queryAll(root, OUTLOOK_OVERFLOW).map(textOf),
    filtersOf(page),
  ];
  const days = datedDays(root);
  if (days.length) return { days, layout };

  // The headings are not parsed, as their form is unknown, but they do change with the days.
  const headings = texts.map((node) => normalize(textOf(node))).filter((text) => dateHeading(grammar).test(text));
  const eventDays = starts.map(dayOf);
  if (!headings.length) return { days: daysBetween(eventDays), layout };
  const isWeek = surfaces.some((surface) => surface.endsWith('Week'));
  return {
    days: daysBetween(isWeek ? eventDays.flatMap(workingWeekOf) : eventDays),
    layout: [layout, headings],
    mayShowMore: true,
  };
}
