import {
  DIALOG,
  FC_DAY,
  FC_EVENT,
  GOOGLE_CHIP,
  GOOGLE_DAY,
  OUTLOOK_COLUMN,
  OUTLOOK_DAY_HEADER,
  OUTLOOK_ITEM,
  OUTLOOK_MONTH_CELL,
} from './selectors.js';
import { attribute, queryAll } from './text.js';

const labelOf = (event: Element): string =>
  attribute(event.querySelector('[aria-label]'), 'aria-label') + attribute(event, 'aria-label');

const CALENDARS = [
  {
    event: GOOGLE_CHIP,
    day: GOOGLE_DAY,
    // A draft gains `jsaction` when it is saved.
    describe: (chip: Element) =>
      `${attribute(chip, 'data-eventid')} ${chip.hasAttribute('jsaction')} ${labelOf(chip)} ${chip.textContent}`,
  },
  {
    event: OUTLOOK_ITEM,
    day: `${OUTLOOK_COLUMN},${OUTLOOK_MONTH_CELL},${OUTLOOK_DAY_HEADER}`,
    describe: (item: Element) => attribute(item, 'data-calitemid') + labelOf(item),
  },
  { event: FC_EVENT, day: FC_DAY, describe: (event: Element) => event.textContent },
];

const nameOf = (day: Element): string =>
  attribute(day, 'data-datekey') + attribute(day, 'data-column-date') + attribute(day, 'data-date') + day.id;

/**
 * A text that changes when an event or a day on the page does, for a fraction of what a reading costs.
 * Undefined when the page has no events that are marked as such.
 */
export function fingerprintEvents(page: Document): string | undefined {
  const calendar = CALENDARS.find(({ event }) => page.querySelector(event));
  if (!calendar) return undefined;
  const { event, day, describe } = calendar;
  // In document order, so that an event that moves to another day shows.
  const parts = queryAll(page, `${event},${day}`).map((each) => (each.matches(day) ? nameOf(each) : describe(each)));
  return [page.URL, attribute(page.body, 'data-viewkey'), queryAll(page, DIALOG).length, ...parts].join('\n');
}
