// A ritual is left for one window's panel, which claims it whether it was already open or opens next.
import { msg } from '@lit/localize';
import { browser } from 'wxt/browser';
import { tidyName } from '../../../core/crm/contact.js';
import type { Opening } from '../../../core/runs/opening.js';
import { runToOpen, withSave } from '../../../core/runs/run-record.js';
import { session } from '../../storage/session.js';
import { storeRuns } from '../runs/runs.js';
import { type Change, save } from '../work.js';
import { findNotified } from './notifications.js';
import { UNSEEN_WARNING_ID } from './unseen-warning.js';

/** The id of the window whose panel the click has opened. */
export type Panel = Promise<number | undefined>;

async function openRitual(wanted: Opening | Promise<Opening>, panel: Panel): Promise<Change | undefined> {
  const windowId = await panel;
  if (windowId === undefined) return undefined;
  browser.windows.update(windowId, { focused: true }).catch(console.warn);
  return save(async () => {
    const [runs, opening] = await Promise.all([session.get('runs'), wanted]);
    const run = runToOpen(runs, { id: crypto.randomUUID(), opening }, Date.now());
    await storeRuns(withSave(runs, { ...run, to: `window ${windowId}` }, Date.now()));
  });
}

async function openingFor(notificationId: string): Promise<Opening> {
  const meeting = (await findNotified(notificationId))?.meeting;
  // Straight after another meeting there is time for one breath, and no more.
  return { source: 'nudge', meeting, pace: meeting?.isHeldUp && 'breath' };
}

/** The badge stays until a warm-up begins. */
export async function openForNotification(id: string, panel: Panel): Promise<Change | undefined> {
  void browser.notifications.clear(id);
  if (id !== UNSEEN_WARNING_ID) return openRitual(openingFor(id), panel);
}

/** On selected text, for CRMs that allow no embedding. */
export async function showMenuItem(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: 'warm-up-for', title: msg('Warm up for “%s”'), contexts: ['selection'] });
}

export const openForSelection = (text: string, panel: Panel): Promise<Change | undefined> =>
  openRitual({ source: 'context-menu', clientName: tidyName(text) }, panel);
