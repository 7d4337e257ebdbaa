// The worker's side of the content script.
import { TRUST } from '../../../core/agenda/entry.js';
import { fingerprint } from '../../../core/agenda/fingerprint.js';
import { daysVouchedFor } from '../../../core/agenda/freshness.js';
import { userZone } from '../../../core/calendar/zone.js';
import { CALENDAR_PATTERNS } from '../../../core/extension/calendar-hosts.js';
import type { ContentCommands, PageReport } from '../../../core/extension/commands.js';
import { hostPattern } from '../../../core/network/address.js';
import type { Tab } from '../../messaging/serve.js';
import { session } from '../../storage/areas.js';
import { bookkeeping } from '../../storage/bookkeeping.js';
import { currentSettings, currentSites } from '../settings/settings.js';
import { change, type Handlers } from '../work.js';
import { pageKey, pageName } from './page-sites.js';
import { forgetCalendars, noteFreshness, takeReading } from './readings.js';

async function mayRead(url: URL): Promise<boolean> {
  const sites = await currentSites();
  return (await currentSettings()).readPages && [...CALENDAR_PATTERNS, ...sites].includes(hostPattern(url));
}

async function notePage(name: string, { host }: URL): Promise<void> {
  const [pagesSeen, pageHosts] = await Promise.all([bookkeeping.get('pagesSeen'), bookkeeping.get('pageHosts')]);
  if (pagesSeen.includes(name) && pageHosts[name] === host) return;
  await bookkeeping.set({ pagesSeen: [...new Set([...pagesSeen, name])], pageHosts: { ...pageHosts, [name]: host } });
}

async function takeReport({ url, id: tabId }: Tab, { pageId, visible, settled, reading }: PageReport): Promise<void> {
  const { view } = reading;
  if (!view || !(await mayRead(url))) return;
  const name = pageName(url, view.calendar);
  // The id goes to disk with the remembered times, so the account is hashed.
  const id = pageKey(name) + fingerprint(view.account);
  const trust = visible ? TRUST.visibleTab : TRUST.backgroundTab;
  const problems = await takeReading({ ...reading, settled }, { id: pageId, calendar: id, trust });
  await noteFreshness(pageKey(name), daysVouchedFor(reading, userZone()));

  const { pages } = await session.get('pages');
  await session.set({
    pages: { ...pages, [id]: { id, kind: 'page', name, readAt: Date.now(), problems, zone: view.zone, tabId } },
  });
  await notePage(name, url);
}

export const contentCommands: Handlers<ContentCommands, [from: Tab]> = {
  pageRules: async ({ url }) => ({
    read: await mayRead(url),
    calendarTimeZone: (await currentSettings()).calendarTimeZone,
  }),

  reportPage: (from, report) => change(() => takeReport(from, report)),
};

/** Forgets what was read from the pages of this name, until one is read again. */
export async function forgetPages(name: string): Promise<void> {
  const [pagesSeen, pageHosts] = await Promise.all([bookkeeping.get('pagesSeen'), bookkeeping.get('pageHosts')]);
  await bookkeeping.set({
    pagesSeen: pagesSeen.filter((other) => other !== name),
    pageHosts: Object.fromEntries(Object.entries(pageHosts).filter(([other]) => other !== name)),
  });
  await forgetCalendars((calendar) => calendar.startsWith(pageKey(name)));
}
