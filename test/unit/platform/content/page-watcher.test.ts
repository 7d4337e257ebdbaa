import { JSDOM } from 'jsdom';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readCalendarPage } from '../../../../core/calendar/page/index.js';
import { watchCalendar } from '../../../../platform/content/page-watcher.js';
import { READ_AGAIN } from '../../../../platform/messaging/messages.js';
import { CALENDAR_PAGES, OUTLOOK_MAIL_URL, OUTLOOK_URL, outlookPage } from '../../../support/calendar-markup.js';
import { at, NEW_YORK, NOW, parse } from '../../core/calendar/page/read.js';

const runtime = vi.hoisted(() => ({ sendMessage: vi.fn(), onMessage: { addListener: vi.fn() } }));
vi.mock('wxt/browser', () => ({ browser: { runtime } }));
vi.mock('../../../../core/calendar/page/index.js', { spy: true });

const review = { id: 'review', title: 'Harlow review', ...at(13, 10) };
const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);

function openTab(url, write, { meetings = [review], isHidden = false, read = true } = {}) {
  const html = (shown) => write({ meetings: shown, zone: NEW_YORK, date: NOW });
  const { window } = new JSDOM(html(meetings), { url, pretendToBeVisual: !isHidden });
  const { document, location, MutationObserver } = window;
  for (const entry of Object.entries({ window, document, location, MutationObserver })) vi.stubGlobal(...entry);
  const rules = { read, calendarTimeZone: '' };
  const reports = [];
  runtime.sendMessage.mockImplementation(async ({ command, input }) => {
    if (command === 'reportPage') reports.push(input[0]);
    return { result: { ...rules } };
  });
  watchCalendar({ addEventListener: (target, ...rest) => target.addEventListener(...rest), onInvalidated() {} });
  return {
    window,
    rules,
    /** The reports since this was last asked. */
    sent: () => reports.splice(0),
    redraw: (shown) => document.body.replaceWith(parse(html(shown)).body),
    async ask() {
      runtime.onMessage.addListener.mock.lastCall[0](READ_AGAIN);
      await pass(0);
    },
  };
}

beforeEach(() => {
  vi.clearAllMocks();
  vi.useFakeTimers({ now: NOW });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe.each(CALENDAR_PAGES)('a tab of $name', ({ url, write }) => {
  async function settledTab(options = {}) {
    const tab = openTab(url, write, options);
    await pass(2000);
    tab.sent();
    vi.mocked(readCalendarPage).mockClear();
    return tab;
  }

  it('reports at once, and again when still for a second', async () => {
    const tab = openTab(url, write);
    await pass(1200);
    expect(tab.sent()).toMatchObject([
      { settled: false, reading: { covered: [], meetings: [{ title: review.title }] } },
    ]);
    await pass(100);
    expect(tab.sent()).toMatchObject([{ settled: true, visible: true }]);
  });

  it('gives an empty view five seconds', async () => {
    const tab = openTab(url, write, { meetings: [] });
    await pass(5200);
    expect(tab.sent()).toMatchObject([{ settled: false }]);
    await pass(100);
    expect(tab.sent()).toMatchObject([{ settled: true }]);
  });

  it('never calls a reading settled that the page has since changed', async () => {
    const tab = openTab(url, write);
    await pass(1200);
    tab.redraw([{ ...review, id: 'other' }]);
    await pass(100);
    expect(tab.sent()).toMatchObject([{ settled: false }, { settled: false }]);
  });

  it.each([false, true])('passes over redraws, yet reports a change promptly (hidden: %s)', async (isHidden) => {
    const tab = await settledTab({ isHidden });
    for (let tick = 0; tick < 40; tick++) {
      tab.redraw([review]);
      await pass(50);
    }
    expect(tab.sent()).toEqual([]);
    expect(vi.mocked(readCalendarPage).mock.calls.length).toBeLessThanOrEqual(2);
    tab.redraw([{ ...review, title: 'Ito' }]);
    await pass(250);
    expect(tab.sent()).toMatchObject([{ visible: !isHidden, reading: { meetings: [{ title: 'Ito' }] } }]);
  });

  it('answers the worker once, at once, without reading again', async () => {
    const tab = await settledTab();
    await tab.ask();
    expect(tab.sent()).toMatchObject([{ settled: true, reading: { meetings: [{ title: review.title }] } }]);
    await pass(10_000);
    expect(tab.sent()).toEqual([]);
    expect(readCalendarPage).not.toHaveBeenCalled();
  });

  it('reads nothing while that is switched off, and starts when it is switched on', async () => {
    const tab = openTab(url, write, { read: false });
    await pass(2000);
    expect(readCalendarPage).not.toHaveBeenCalled();
    tab.rules.read = true;
    await tab.ask();
    await pass(1000);
    expect(tab.sent()).toMatchObject([{ settled: false }, { settled: true }]);
  });

  it('tries again at the next change when the worker did not answer', async () => {
    const tab = await settledTab();
    runtime.sendMessage.mockRejectedValueOnce(new Error('No worker'));
    await tab.ask();
    tab.redraw([review]);
    await pass(2000);
    expect(tab.sent()).toMatchObject([{ settled: false }, { settled: true }]);
  });
});

describe('an Outlook tab', () => {
  it('has another layout once it is scrolled', async () => {
    const tab = openTab(OUTLOOK_URL, outlookPage);
    await pass(2000);
    const { layout } = tab.sent().at(-1).reading.shown;
    const grid = document.querySelector('[data-app-section=calendar-view-0]');
    grid.scrollTop = 300;
    grid.dispatchEvent(new tab.window.Event('scroll'));
    await pass(2000);
    expect(tab.sent().at(-1).reading.shown.layout).not.toBe(layout);
  });

  describe('with a clock two hours behind the computer’s', () => {
    const setClock = (time) =>
      document.querySelector('[role=main]').setAttribute('aria-label', `calendar view, current time: ${time}`);
    const behind = () => new Date(Date.now() - 2 * 3_600_000).toLocaleTimeString('en-US', { timeStyle: 'short' });
    const basis = (tab) => tab.sent().at(-1).reading.view.zone.basis;

    it('trusts it on a page that has just loaded, and keeps that zone when it stops', async () => {
      const tab = openTab(OUTLOOK_URL, outlookPage);
      setClock(behind());
      await pass(2000);
      const { zone } = tab.sent().at(-1).reading.view;
      await pass(3 * 3_600_000);
      document.body.append('A change');
      await pass(2000);
      await tab.ask();
      expect([zone.basis, tab.sent().at(-1).reading.view.zone]).toEqual(['offset', zone]);
    });

    it('ignores it on an older page, until it moves', async () => {
      await pass(10 * 60_000);
      const tab = openTab(OUTLOOK_URL, outlookPage);
      setClock(behind());
      await pass(60_000);
      expect(basis(tab)).toBe('user');
      setClock(behind());
      await pass(40_000);
      expect(basis(tab)).toBe('offset');
    });
  });

  it('follows a new choice of zone', async () => {
    const tab = openTab(OUTLOOK_URL, outlookPage);
    await pass(2000);
    tab.rules.calendarTimeZone = 'Asia/Tokyo';
    await tab.ask();
    expect(tab.sent().at(-1).reading.meetings[0].start).toBe('2026-10-13T01:00:00.000Z');
  });

  it('says nothing from mail, and settles on coming back', async () => {
    const tab = openTab(OUTLOOK_URL, outlookPage);
    await pass(500);
    tab.sent();
    tab.window.history.pushState(null, '', OUTLOOK_MAIL_URL);
    await pass(2000);
    expect(tab.sent()).toEqual([]);
    tab.window.history.pushState(null, '', OUTLOOK_URL);
    tab.redraw([review]);
    await pass(1300);
    expect(tab.sent()).toMatchObject([{ settled: false }, { settled: true }]);
  });
});
