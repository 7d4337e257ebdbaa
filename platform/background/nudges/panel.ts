// A ritual is left for one window's panel, which claims it whether it was already open or opens next.
import { browser } from 'wxt/browser';
import { isUnderWay, type Opening } from '../../../core/runs/opening.js';
import { leftAt, type RunSave } from '../../../core/runs/run-record.js';
import { runCommands, runRecords } from '../runs/runs.js';
import type { Change } from '../work.js';

/** A click on a notification closes the popup, so a warm-up under way there goes on in the panel. */
async function runFor(wanted: Opening): Promise<RunSave> {
  const { id, opening, report, hasEnded, lock } = leftAt(await runRecords(), 'popup', Date.now()) ?? {};
  return wanted.source === 'nudge' && id && lock && isUnderWay(opening?.state)
    ? { id, opening, report, hasEnded, from: { place: 'popup', lock } }
    : { id: crypto.randomUUID(), opening: wanted };
}

/** `panel` gives the window whose panel the click has opened. */
export async function openRitual(opening: Opening, panel: Promise<number | undefined>): Promise<Change | undefined> {
  const [windowId, run] = await Promise.all([panel, runFor(opening)]);
  if (windowId === undefined) return undefined;
  browser.windows.update(windowId, { focused: true }).catch(console.warn);
  return runCommands.saveRun({ ...run, to: `window ${windowId}` });
}
