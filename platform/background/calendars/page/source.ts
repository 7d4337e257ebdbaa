import { type Browser, browser } from 'wxt/browser';
import { stalenessOf, statusOf } from '../../../../core/agenda/calendar-state.js';
import { listedCalendars } from '../../../../core/agenda/page-calendars.js';
import { READ_WEEK_AGAIN_AFTER } from '../../../../core/agenda/window.js';
import {
  CALENDAR_PATTERNS,
  calendarAddress,
  pageIdOf,
  pageNameOf,
  weekViewAddress,
} from '../../../../core/extension/calendar-hosts.js';
import { hostPattern } from '../../../../core/network/address.js';
import { READ_AGAIN } from '../../../messaging/messages.js';
import { local } from '../../../storage/local.js';
import { currentSettings, currentSites } from '../../settings/settings.js';
import type { CalendarSource, ListSources } from '../source.js';
import { askTabsToRead, isAsleep, showsMail, tabsOn } from './tabs.js';

const pagePatterns = async (): Promise<string[]> => [...CALENDAR_PATTERNS, ...(await currentSites())];

async function addressOf(name: string): Promise<URL> {
  const url = calendarAddress(name, (await local.get('pageHosts'))[name]);
  if ((await currentSites()).includes(`http://${url.hostname}/*`)) url.protocol = 'http:';
  return url;
}

const tabsShowing = async (name: string): Promise<Browser.tabs.Tab[]> =>
  (await tabsOn(hostPattern(await addressOf(name)))).filter((tab) => !showsMail(tab));

/** A tab that shows another week may hold a draft, so today's calendar opens beside it. */
async function showPage(name: string): Promise<undefined> {
  const tabs = await tabsShowing(name);
  const [latest] = tabs;
  const tab =
    latest?.id !== undefined && tabs.every(isAsleep)
      ? await browser.tabs.update(latest.id, { active: true })
      : await browser.tabs.create({ url: (await addressOf(name)).href });
  if (tab) await browser.windows.update(tab.windowId, { focused: true });
  return undefined;
}

const pageSource = (name: string, patterns: string[]): CalendarSource => ({
  id: pageIdOf(name),
  hosts: patterns.map((host) => ({ host, data: [] })),
  async read({ page }) {
    await askTabsToRead('all', patterns);
    // Teams shows Outlook in a frame, so its tab cannot be found by its address.
    if (page?.tabId !== undefined) browser.tabs.sendMessage(page.tabId, READ_AGAIN).catch(() => undefined);
    return { status: 'asked' };
  },
  // A page that never changes never reports, though the week ahead moves on.
  nextReadAt: ({ triedAt, page }) => page && triedAt + READ_WEEK_AGAIN_AFTER,
  async status(state, now) {
    if (!(await local.get('pagesSeen')).includes(name)) return undefined;
    const tabs = await tabsShowing(name);
    const stale = tabs.length > 0 && tabs.every(isAsleep) ? 'asleep' : stalenessOf(state, now);
    const listed = listedCalendars(await local.get('pageCalendars'), pageIdOf(name));
    const choices = listed.map((calendar) => ({ ...calendar, ...state.descriptions?.[calendar.id] }));
    const weekViewUrl = weekViewAddress(await addressOf(name));
    return { id: pageIdOf(name), kind: 'page', name, stale, choices, weekViewUrl, ...statusOf(state), ...state.page };
  },
  reconnect: () => showPage(name),
  async remove() {
    await local.update('pageCalendars', (calendars) => calendars.filter(({ source }) => source !== pageIdOf(name)));
    await local.update('pagesSeen', (names) => names.filter((other) => other !== name));
    await local.update('pageHosts', (hosts) =>
      Object.fromEntries(Object.entries(hosts).filter(([other]) => other !== name)),
    );
  },
});

export const pageSources: ListSources = async ({ readPages }) => {
  const patterns = readPages ? await pagePatterns() : [];
  const patternsOf = (name: string): string[] => patterns.filter((pattern) => pageNameOf(new URL(pattern)) === name);
  const names = new Set(patterns.map((pattern) => pageNameOf(new URL(pattern))));
  return [...names].map((name) => pageSource(name, patternsOf(name)));
};

export const mayReadPage = async (url: URL): Promise<boolean> =>
  (await currentSettings()).readPages && (await pagePatterns()).includes(hostPattern(url));

/** The opt-in: each calendar page that has been read gets a pinned tab in the background, unless one is awake. */
export async function openCalendarsAtStart(): Promise<void> {
  const { openCalendarAtStart, readPages } = await currentSettings();
  if (!openCalendarAtStart || !readPages) return;
  for (const name of await local.get('pagesSeen')) {
    const tabs = await tabsShowing(name);
    const restored = tabs[0]?.id;
    if (restored === undefined)
      await browser.tabs.create({ url: (await addressOf(name)).href, pinned: true, active: false });
    else if (tabs.every(isAsleep)) await browser.tabs.reload(restored);
  }
}
