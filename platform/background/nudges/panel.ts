// A ritual is left in memory for one window's panel, which takes it whether it was already open or opens next.
import { browser } from 'wxt/browser';
import type { Commands } from '../../../core/extension/commands.js';
import { keptAt } from '../../../core/extension/kept-rituals.js';
import { isUnderWay, type Opening } from '../../../core/extension/open-runs.js';
import { parseHandoff } from '../../../core/ritual/handoff.js';
import { MINUTE } from '../../../core/time.js';
import { openPanelOrWindow } from '../../pages/side-panel.js';
import { session } from '../../storage/areas.js';
import type { Handlers } from '../work.js';

export const panelCommands = {
  sendToPanel: (opening) =>
    session.set({ opening: { ...opening, handoff: parseHandoff(opening.handoff), sentAt: Date.now() } }),

  async takeOpening(windowId) {
    const { opening } = await session.get('opening');
    if (opening?.windowId !== windowId) return undefined;
    await session.set({ opening: null });
    return Date.now() - opening.sentAt < MINUTE ? opening : undefined;
  },
} satisfies Partial<Handlers<Commands>>;

/** A click on a notification closes the popup, so a warm-up under way there goes on in the panel. */
async function openingFor(wanted: Opening): Promise<Opening> {
  const inPopup = keptAt((await session.get('keptRituals')).keptRituals, 'popup', Date.now());
  return wanted.handoff.source === 'nudge' && inPopup && isUnderWay(inPopup.opening) ? inPopup.opening : wanted;
}

/** The opening may still be on its way: the panel has to be opened first, or the click no longer counts. */
export async function openRitual(opening: Opening | Promise<Opening>, inWindow?: number): Promise<void> {
  const windowId = await openPanelOrWindow(inWindow);
  if (windowId === undefined) return;
  await panelCommands.sendToPanel({ ...(await openingFor(await opening)), windowId });
  await browser.windows.update(windowId, { focused: true });
}
