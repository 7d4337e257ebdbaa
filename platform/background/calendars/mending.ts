// Brings back a calendar that cannot be seen.
import { browser } from 'wxt/browser';
import { needsSignIn } from '../../../core/calendar/graph/failures.js';
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import { bookkeeping } from '../../storage/bookkeeping.js';
import { Faults } from '../faults.js';
import { currentSettings } from '../settings/settings.js';
import type { Handlers } from '../work.js';
import { readCalendar } from './feeds.js';
import { isAsleep, pageAddress, tabsShowing } from './page-sites.js';
import { signInWithMicrosoft } from './signing-in.js';
import { calendarStatuses } from './statuses.js';

/** A tab that shows another week may hold a draft, so today's calendar opens beside it. */
async function showPage(name: string): Promise<void> {
  const tabs = await tabsShowing(name);
  const [latest] = tabs;
  const tab =
    latest?.id !== undefined && tabs.every(isAsleep)
      ? await browser.tabs.update(latest.id, { active: true })
      : await browser.tabs.create({ url: (await pageAddress(name)).href });
  if (tab) await browser.windows.update(tab.windowId, { focused: true });
}

/** The opt-in: each calendar page that has been read gets a pinned tab in the background, unless one is awake. */
export async function openCalendarsAtStart(): Promise<void> {
  const { openCalendarAtStart, readPages } = await currentSettings();
  if (!openCalendarAtStart || !readPages) return;
  for (const name of await bookkeeping.get('pagesSeen')) {
    const tabs = await tabsShowing(name);
    const restored = tabs[0]?.id;
    if (restored === undefined)
      await browser.tabs.create({ url: (await pageAddress(name)).href, pinned: true, active: false });
    else if (tabs.every(isAsleep)) await browser.tabs.reload(restored);
  }
}

export const mendingCommands = {
  async mendCalendar(id) {
    const calendar = (await calendarStatuses(await currentSettings(), Date.now(), new Faults())).find(
      (each) => each.id === id,
    );
    if (!calendar) throw new FaultError({ code: 'calendar-removed' });
    if (calendar.kind === 'page') return showPage(calendar.name);
    if (needsSignIn(calendar.health?.failure)) return signInWithMicrosoft();
    return readCalendar(id);
  },
} satisfies Partial<Handlers<Commands>>;
