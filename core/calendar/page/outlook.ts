import { shortHash } from '../../fingerprint.js';
import type { PageOptions } from '../types.js';
import { dayOf, grammarOf } from './grammar.js';
import { withOccurrenceIds, type SeriesEvent } from './occurrences.js';
import { parseOutlookId } from './outlook-id.js';
import { readOutlookLabel, type OutlookItem } from './outlook-label.js';
import { datedDays, outlookShown, monthOverflows } from './outlook-shown.js';
import { outlookZone } from './outlook-zone.js';
import { isEvent, type ReadResult, type PageScan } from './reading.js';
import {
  DIALOG,
  LABELLED_BUTTON,
  OUTLOOK_ACCOUNT,
  OUTLOOK_ANNOUNCEMENT,
  OUTLOOK_ITEM,
  OUTLOOK_MODULE,
  OUTLOOK_OVERFLOW,
  OUTLOOK_PEEK,
  OUTLOOK_SURFACE,
} from './selectors.js';
import { isStruckOut } from './struck-out.js';
import { queryAll, attribute, textNodes, textOf } from './text.js';

const POP_UP = `${OUTLOOK_PEEK},${DIALOG}`;
const OTHER_APP_PATH = /^[^?#]*[^/]\/(?:mail|people|files|tasks|todo|deeplink)(?:[/?#]|$)|[?#&]path=\/mail/i;
const CALENDAR_PATH = /[^/]\/calendar(?:[/?#]|$)/i;
const LOADED = /\b(\d{1,4}) events? loaded|loaded (\d+) events?/i;

/** The calendar's part of the page. Mail shares the host and has a calendar peek of its own, which is never read. */
export function outlookRoot(page: Document, url: string): Element | undefined {
  if (OTHER_APP_PATH.test(url)) return undefined;
  const module = page.querySelector(OUTLOOK_MODULE);
  const root =
    module ?? (CALENDAR_PATH.test(url) ? page.body : page.querySelector(`[role=main]:is(${OUTLOOK_SURFACE})`));
  return root && (root.matches(OUTLOOK_SURFACE) || root.querySelector(`${OUTLOOK_SURFACE},${OUTLOOK_ITEM}`))
    ? root
    : undefined;
}

function describeItem(element: Element): OutlookItem {
  const button = element.querySelector(LABELLED_BUTTON) ?? element.querySelector('[aria-label]') ?? element;
  const [tooltip = ''] = attribute(button, 'title').split('\n');
  return {
    label: attribute(element.hasAttribute('aria-label') ? element : button, 'aria-label').trim(),
    shown: [tooltip.trim(), ...textNodes(element).map(textOf)].filter(Boolean),
  };
}

/** Events out of view may not be drawn. Only the announced number of events can show that all of them are. */
function wholeDays(root: Element, results: ReadResult[]): number[] {
  const announcements = queryAll(root.ownerDocument, OUTLOOK_ANNOUNCEMENT).map(textOf).join();
  const [, before, count = before] = LOADED.exec(announcements) ?? [];
  if (Number(count) !== results.length || !results.length || results.includes('unreadable')) return [];
  return [...results.filter(isEvent).map(({ start }) => dayOf(start)), ...datedDays(root)];
}

export function scanOutlook(page: Document, options: PageOptions): PageScan | undefined {
  const root = outlookRoot(page, options.url);
  if (!root) return undefined;
  const grammar = grammarOf(page.documentElement.lang);

  // Should the items lose their ids, a button that reads as an event still counts.
  const hasIds = Boolean(root.querySelector(OUTLOOK_ITEM));
  const elements = queryAll(
    root,
    hasIds
      ? `${OUTLOOK_ITEM}:not(${OUTLOOK_ITEM} *,${OUTLOOK_OVERFLOW})`
      : `:is(${OUTLOOK_SURFACE}) ${LABELLED_BUTTON}`,
  );
  const byLabel = new Map<unknown, ReadResult<SeriesEvent>>();
  for (const element of elements.filter((candidate) => !candidate.closest(POP_UP))) {
    const item = describeItem(element);
    const id = attribute(element, 'data-calitemid') || shortHash(item.label);
    const identity = parseOutlookId(id);
    // The user's selection is blank. One event can be drawn twice, and a colleague's copy has the same label.
    const key = `${identity?.calendarId} ${item.label}`;
    if ((!item.label && !item.shown.length) || byLabel.has(key)) continue;
    const result = readOutlookLabel(item, grammar);
    if (isEvent(result)) {
      const isWithdrawn = result.isWithdrawn || isStruckOut(element, result.title);
      byLabel.set(key, { ...result, id, isWithdrawn, ...identity, mayRecur: !identity && result.mayRecur });
    } else if (hasIds) byLabel.set(item.label ? key : element, result);
  }

  const results = withOccurrenceIds([...byLabel.values()]);
  const { zone, toInstant } = outlookZone(root, options, grammar);
  const account = shortHash(attribute(page.querySelector(OUTLOOK_ACCOUNT), 'aria-label'));
  const starts = results.filter(isEvent).map(({ start }) => start);
  return {
    view: { calendar: 'outlook', account, zone },
    results,
    shown: outlookShown(root, starts, options.url, grammar),
    wholeDays: wholeDays(root, results),
    overflows: monthOverflows(root, options.timeZone),
    toInstant,
  };
}
