// Turns the plan into a notification and an alarm.
import { browser } from 'wxt/browser';
import type { Meeting } from '../../../core/calendar/types.js';
import type { Overview } from '../../../core/extension/overview.js';
import { type NudgePlan, planNudges, type Situation } from '../../../core/nudge/plan.js';
import { nudgeText } from '../../../core/nudge/wording.js';
import { bookkeeping } from '../../storage/bookkeeping.js';
import { setAlarm } from '../alarms.js';
import type { Faults } from '../faults.js';
import { notify } from './notifications.js';

const PREFIX = 'nudge-';

/** By start time: it stands while any meeting at that time does, and a repeat after a killed worker replaces it. */
export const notificationId = ({ start }: Meeting): string => `${PREFIX}${Date.parse(start)}`;

async function clearOutdated({ standing }: NudgePlan): Promise<void> {
  const kept = standing.map(notificationId);
  const onScreen = Object.keys(await browser.notifications.getAll());
  const outdated = onScreen.filter((id) => id.startsWith(PREFIX) && !kept.includes(id));
  await Promise.all(outdated.map((id) => browser.notifications.clear(id)));
}

export async function showNudges(situation: Situation, voice: Overview['voice'], faults: Faults): Promise<NudgePlan> {
  const plan = planNudges(situation);
  const { nudge, ledger } = plan;
  await setAlarm('nudge', plan.wakeAt);

  async function show(): Promise<NudgePlan> {
    if (nudge) {
      const buttons = nudge.canSnooze ? ['Snooze for a minute'] : [];
      await notify(notificationId(nudge.meeting), nudgeText(nudge, voice, situation.timeZone), buttons);
    }
    if (JSON.stringify(ledger) !== JSON.stringify(situation.ledger)) await bookkeeping.set({ ledger });
    await clearOutdated(plan);
    return plan;
  }
  // The heartbeat tries again. To wake at once for the next notification would fail in a loop.
  const isImmediate = plan.wakeAt === situation.now;
  const shown = await faults.tryOr('notification-failed', show, undefined);
  if (shown || !isImmediate) return plan;
  await setAlarm('nudge', undefined);
  return { ...plan, wakeAt: undefined };
}
