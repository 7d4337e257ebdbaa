// A ritual is left in memory for one window's panel, which takes it whether it was already open or opens next.
import { browser } from 'wxt/browser';
import type { Commands } from '../../../core/extension/commands.js';
import { keptAt } from '../../../core/extension/kept-rituals.js';
import { isUnderWay, type Opening } from '../../../core/extension/open-runs.js';
import { parseHandoff } from '../../../core/ritual/handoff.js';
import { MINUTE } from '../../../core/time.js';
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

/** `panel` gives the window whose panel the click has opened. */
export async function openRitual(opening: Opening, panel: Promise<number | undefined>): Promise<void> {
  const windowId = await panel;
  if (windowId === undefined) return;
  await panelCommands.sendToPanel({ ...(await openingFor(opening)), windowId });
  await browser.windows.update(windowId, { focused: true });
}
