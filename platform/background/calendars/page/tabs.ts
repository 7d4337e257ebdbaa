// Finds the tabs that show a calendar, and gets the content script into them.
import { type Browser, browser } from 'wxt/browser';
import { CALENDAR_PATTERNS, isMail } from '../../../../core/extension/calendar-hosts.js';
import { READ_AGAIN } from '../../../messaging/messages.js';
import { onlyGranted } from '../../settings/permissions.js';
import { currentSites } from '../../settings/settings.js';

const SCRIPT = '/content-scripts/calendar.js';

export const isAsleep = ({ discarded, frozen }: Browser.tabs.Tab): boolean => discarded || frozen;

export const showsMail = ({ url }: Browser.tabs.Tab): boolean => url !== undefined && isMail(new URL(url));

/** Those most lately looked at come first. */
export async function tabsOn(pattern: string): Promise<Browser.tabs.Tab[]> {
  const tabs = await browser.tabs.query({ url: pattern });
  return tabs.sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
}

/** An update unregisters these, so this runs at every start as well as when the list changes. */
export async function registerSites(): Promise<void> {
  await navigator.locks.request('register-sites', async () => {
    const matches = await onlyGranted(await currentSites());
    await browser.scripting.unregisterContentScripts();
    // A CRM often draws its calendar in a frame.
    if (matches.length > 0)
      await browser.scripting.registerContentScripts([{ id: 'sites', matches, js: [SCRIPT], allFrames: true }]);
  });
}

async function readAgain(tabId: number, allFrames: boolean): Promise<void> {
  try {
    await browser.tabs.sendMessage(tabId, READ_AGAIN);
  } catch {
    // Nobody is listening: the tab was open before the install, or an update has orphaned its script.
    await browser.scripting.executeScript({ target: { tabId, allFrames }, files: [SCRIPT] });
  }
}

/**
 * Asks calendar tabs for a fresh reading: every one, or only the latest of each site, since a tab reports its own changes.
 * A frozen tab answers only when it thaws, so nothing waits for them.
 */
export async function askTabsToRead(which: 'all' | 'latest' = 'all', patterns?: string[]): Promise<void> {
  const sites = await onlyGranted(await currentSites());
  for (const pattern of patterns ?? [...CALENDAR_PATTERNS, ...sites]) {
    const tabs = (await tabsOn(pattern)).filter(({ discarded }) => !discarded);
    const asked = which === 'all' ? tabs : tabs.filter((tab) => !isAsleep(tab) && !showsMail(tab)).slice(0, 1);
    for (const { id } of asked) {
      // A tab that is closing or shows an error page cannot be read, and needs no reading.
      if (id !== undefined) readAgain(id, sites.includes(pattern)).catch(() => undefined);
    }
  }
}
