// Turns the plan into a notification, the small window and an alarm.
import { msg } from '@lit/localize';
import { browser } from 'wxt/browser';
import type { Meeting } from '../../../core/calendar/types.js';
import type { Voice } from '../../../core/companion/voice.js';
import { buttonsFor, type Notified, type NudgeButton } from '../../../core/nudge/buttons.js';
import type { Situation } from '../../../core/nudge/candidates.js';
import { type NotificationText, nudgeText } from '../../../core/nudge/notification-text.js';
import type { Nudge, NudgePlan } from '../../../core/nudge/plan.js';
import { isSameData } from '../../../core/same-data.js';
import { MINUTE } from '../../../core/time.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { setAlarm } from '../alarms.js';
import type { Faults } from '../faults.js';
import { showNudgeWindow } from './nudge-window.js';
import type { WorkerSituation } from './situation.js';

const PREFIX = 'nudge-';

function labelled(buttons: NudgeButton[]): { title: string }[] {
  const labels = { snooze: msg('Snooze for a minute'), 'not-a-client': msg('Not a client meeting'), join: msg('Join') };
  return buttons.map((button) => ({ title: labels[button] }));
}

export async function notify(id: string, text: NotificationText, buttons: NudgeButton[] = []): Promise<void> {
  // Firefox refuses these options outright.
  const chromeOnly = { silent: true, requireInteraction: true, buttons: labelled(buttons) };
  await browser.notifications.create(id, {
    type: 'basic',
    iconUrl: new URL('/icon/128.png', location.href).href,
    ...text,
    ...(!import.meta.env.FIREFOX && chromeOnly),
  });
}

/** By start time: it stands while any meeting at that time does, and a repeat after a killed worker replaces it. */
export const notificationId = ({ start }: Meeting): string => `${PREFIX}${Date.parse(start)}`;

export const findNotified = async (id: string): Promise<Notified | undefined> =>
  (await session.get('notified')).find(({ meeting }) => notificationId(meeting) === id);

async function showNotifications(plan: NudgePlan, { meetings, now, timeZone }: Situation, voice: Voice): Promise<void> {
  const show = (nudge: Nudge): Promise<void> =>
    notify(notificationId(nudge.meeting), nudgeText(nudge, voice, timeZone), buttonsFor(nudge.meeting, meetings, now));
  const kept = plan.notificationsToKeep.map(notificationId);
  const onScreen = Object.keys(await browser.notifications.getAll());
  const outdated = onScreen.filter((id) => id.startsWith(PREFIX) && !kept.includes(id));
  const before = await session.get('notified');
  const notified = plan.meetings
    .filter(({ id }) => plan.notificationsToKeep.some((each) => each.id === id))
    .map((meeting) => ({ meeting, buttons: buttonsFor(meeting, meetings, now) }));
  await session.set({ notified });
  if (plan.nudge) await show(plan.nudge);
  for (const moved of plan.moved.slice(0, outdated.length)) await show(moved);
  await local.set({ ledger: plan.ledger });
  await Promise.all(outdated.map((id) => browser.notifications.clear(id)));

  for (const { meeting, buttons } of notified) {
    const id = notificationId(meeting);
    const shown = before.find((each) => notificationId(each.meeting) === id)?.buttons;
    // An update does not bring back one that has been dismissed.
    if (!import.meta.env.FIREFOX && onScreen.includes(id) && !isSameData(shown, buttons))
      await browser.notifications.update(id, { buttons: labelled(buttons) });
  }
}

export async function showNudges(
  plan: NudgePlan,
  situation: WorkerSituation,
  voice: Voice,
  faults: Faults,
): Promise<NudgePlan> {
  await setAlarm('nudge', plan.wakeAt);
  const isShown = await faults.tryOr('notification-failed', () =>
    showNotifications(plan, situation, voice).then(() => true),
  );
  // A nudge that failed is planned again, and would open a window each time.
  const shown = isShown ? plan : { ...plan, nudge: undefined };
  await faults.tryOr('notification-failed', () => showNudgeWindow(shown, situation, voice));
  // To wake at once for the next notification would fail in a loop.
  if (isShown || plan.wakeAt !== situation.now) return plan;
  const wakeAt = situation.now + MINUTE;
  await setAlarm('nudge', wakeAt);
  return { ...plan, wakeAt };
}
