import { browser } from 'wxt/browser';
import type { Voice } from '../../../core/companion/voice.js';
import { nudgeText } from '../../../core/nudge/notification-text.js';
import type { NudgePlan } from '../../../core/nudge/plan.js';
import { keepsWindow, opensWindow } from '../../../core/nudge/window.js';
import { session } from '../../storage/session.js';
import type { WorkerSituation } from './situation.js';

/** The browser insists on a time, which has no bearing on whether it is locked. */
const IDLE_AFTER_SECONDS = 60;

const isLocked = async (): Promise<boolean> => (await browser.idle.queryState(IDLE_AFTER_SECONDS)) === 'locked';

/** A window closes itself when the nudge that it shows is replaced or taken away. */
export async function showNudgeWindow(plan: NudgePlan, situation: WorkerSituation, voice: Voice): Promise<void> {
  const { nudge } = plan;
  if (nudge && situation.settings.nudgeWindow && opensWindow(plan, situation, await isLocked())) {
    const text = nudgeText({ ...nudge, showsTitle: false }, voice, situation.timeZone);
    await session.set({ windowNudge: { meeting: nudge.meeting, text } });
    // One without the focus can open behind the window that the advisor is working in.
    await browser.windows.create({ url: '/nudge.html', type: 'popup', width: 440, height: 340, focused: true });
    return;
  }
  const windowNudge = await session.get('windowNudge');
  if (windowNudge && !keepsWindow(windowNudge, plan, situation)) await session.set({ windowNudge: null });
}
