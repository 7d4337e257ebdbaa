// The content script: reads the calendar when the page changes, and tells the worker when the reading has.
import { browser } from 'wxt/browser';
import type { ContentScriptContext } from 'wxt/utils/content-script-context';
import { hasOpenDialog } from '../../core/calendar/page/controls.js';
import { readCalendarPage } from '../../core/calendar/page/index.js';
import { clockLabelOn, type ClockWatch, watchClock } from '../../core/calendar/page/outlook-clock.js';
import { settle, type Drawn } from '../../core/calendar/page/settle.js';
import type { PageReading } from '../../core/calendar/types.js';
import { userZone } from '../../core/calendar/zone.js';
import { CALENDAR_PATTERNS, isMail } from '../../core/extension/calendar-hosts.js';
import type { PageRules } from '../../core/extension/commands.js';
import { READ_AGAIN, sendFromContent } from '../messaging/messages.js';
import { paceReads } from './read-pacer.js';

interface Latest {
  reading: PageReading;
  json: string;
  settled: boolean;
}

/** Teams shows the advisor's own calendar in an Outlook frame. Any other frame of these hosts may be anyone's calendar. */
const isEmbedded = (): boolean =>
  window !== window.top &&
  CALENDAR_PATTERNS.includes(`${location.origin}/*`) &&
  !/^\/hosted\/calendar\b/i.test(location.pathname);

export function watchCalendar(context: ContentScriptContext): void {
  if (isEmbedded()) return;
  const pageId = `page ${Math.random().toString(36).slice(2)}`;
  const pacer = paceReads(context, mayRead, read);
  let rules: PageRules | undefined;
  let isAskingForRules = false;
  /** All that the last reading depended on, besides the page. */
  let conditions = '';
  let clock: ClockWatch = { loadedAt: Date.now() - performance.now() };
  let wasOnMail = false;
  let drawn: Drawn | undefined;
  let latest: Latest | undefined;
  let settleTimer: ReturnType<typeof setTimeout> | undefined;

  function report({ reading, settled }: Latest): void {
    if (context.isInvalid) return;
    sendFromContent('reportPage', {
      pageId,
      visible: !document.hidden,
      settled,
      reading: settled ? reading : { ...reading, covered: [] },
    }).catch(startAfresh);
  }

  /** After a failure, the next change to the page tries again. */
  function startAfresh(): void {
    rules = undefined;
    conditions = '';
    dropLatest();
  }

  function dropLatest(): void {
    clearTimeout(settleTimer);
    latest = undefined;
  }

  function mayRead(): boolean {
    const isOnMail = isMail(location);
    // Outlook loads its calendar when the advisor first leaves mail for it.
    if (wasOnMail && !isOnMail) clock = { ...clock, loadedAt: Date.now() };
    wasOnMail = isOnMail;
    if (rules?.read && !isOnMail) return true;
    drawn = undefined;
    dropLatest();
    if (!rules && !isOnMail && !isAskingForRules) void refresh();
    return false;
  }

  function readPage(): PageReading {
    clock = watchClock(clock, { label: clockLabelOn(document), at: Date.now() });
    return readCalendarPage(document, {
      url: location.href,
      now: new Date(),
      timeZone: userZone(),
      calendarTimeZone: rules?.calendarTimeZone,
      clock: clock.trusted ?? null,
    });
  }

  function read(): void {
    const page = readPage();
    if (!page.view) return dropLatest();
    const settling = settle(page, drawn, hasOpenDialog(document));
    drawn = settling.drawn;
    const json = JSON.stringify(settling.reading);
    if (json === latest?.json) return;
    dropLatest();
    latest = { reading: settling.reading, json, settled: false };
    report(latest);
    settleTimer = setTimeout(reportSettled, settling.wait, latest);
  }

  function reportSettled(expected: Latest): void {
    pacer.catchUp();
    if (latest !== expected) return;
    latest.settled = true;
    report(latest);
  }

  /** Tells the worker what the page shows. It is read again only if it, or how to read it, has changed. */
  async function refresh(): Promise<void> {
    if (isMail(location)) return startAfresh();
    isAskingForRules = true;
    rules = await sendFromContent('pageRules').catch(() => undefined);
    isAskingForRules = false;
    if (!rules) return startAfresh();

    const conditionsNow = JSON.stringify([rules, userZone(), document.hidden, location.href]);
    if (conditionsNow !== conditions) pacer.invalidate();
    conditions = conditionsNow;
    const before = latest;
    pacer.catchUp();
    if (latest && latest === before) report(latest);
  }

  context.addEventListener(document, 'visibilitychange', () => {
    if (document.hidden) return;
    pacer.invalidate();
    void refresh();
  });
  browser.runtime.onMessage.addListener((message) => {
    if (message === READ_AGAIN) void refresh();
  });
}
