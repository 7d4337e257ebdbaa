// Turns the plan into a notification and an alarm.
import { browser } from 'wxt/browser';
import type { Meeting } from '../../../core/calendar/types.js';
import type { Voice } from '../../../core/companion/voice.js';
import type { Situation } from '../../../core/nudge/candidates.js';
import { type Nudge, type NudgePlan, planNudges } from '../../../core/nudge/plan.js';
import { nudgeText } from '../../../core/nudge/notification-text.js';
import { isSameData } from '../../../core/same-data.js';
import { MINUTE } from '../../../core/time.js';
import { session } from '../../storage/areas.js';
import { bookkeeping } from '../../storage/bookkeeping.js';
import { setAlarm } from '../alarms.js';
import type { Faults } from '../faults.js';
import { notify } from './notifications.js';

const PREFIX = 'nudge-';

/** By start time: it stands while any meeting at that time does, and a repeat after a killed worker replaces it. */
export const notificationId = ({ start }: Meeting): string => `${PREFIX}${Date.parse(start)}`;

const showNudge = (nudge: Nudge, voice: Voice, timeZone: string): Promise<void> =>
  notify(
    notificationId(nudge.meeting),
    nudgeText(nudge, voice, timeZone),
    nudge.canSnooze ? ['Snooze for a minute', ...(nudge.isUnsure ? ['Not a client meeting'] : [])] : [],
  );

async function showPlan(plan: NudgePlan, { ledger, timeZone }: Situation, voice: Voice): Promise<void> {
  const kept = plan.notificationsToKeep.map(notificationId);
  const onScreen = Object.keys(await browser.notifications.getAll());
  const outdated = onScreen.filter((id) => id.startsWith(PREFIX) && !kept.includes(id));
  const notified = plan.meetings.filter(({ id }) => plan.notificationsToKeep.some((each) => each.id === id));
  await session.set({ notified });
  if (plan.nudge) await showNudge(plan.nudge, voice, timeZone);
  for (const corrected of plan.corrections.slice(0, outdated.length)) await showNudge(corrected, voice, timeZone);
  if (!isSameData(plan.ledger, ledger)) await bookkeeping.set({ ledger: plan.ledger });
  await Promise.all(outdated.map((id) => browser.notifications.clear(id)));
}

export async function showNudges(situation: Situation, voice: Voice, faults: Faults): Promise<NudgePlan> {
  const plan = planNudges(situation);
  await setAlarm('nudge', plan.wakeAt);
  const isShown = await faults.tryOr(
    'notification-failed',
    () => showPlan(plan, situation, voice).then(() => true),
    false,
  );
  // To wake at once for the next notification would fail in a loop.
  if (isShown || plan.wakeAt !== situation.now) return plan;
  const wakeAt = situation.now + MINUTE;
  await setAlarm('nudge', wakeAt);
  return { ...plan, wakeAt };
}
