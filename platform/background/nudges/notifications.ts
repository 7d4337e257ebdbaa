import { msg } from '@lit/localize';
import { browser } from 'wxt/browser';
import type { NudgeButton } from '../../../core/nudge/buttons.js';
import type { NotificationText } from '../../../core/nudge/notification-text.js';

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

/** A notification that has been dismissed does not come back. */
export async function changeButtons(id: string, buttons: NudgeButton[]): Promise<void> {
  if (!import.meta.env.FIREFOX) await browser.notifications.update(id, { buttons: labelled(buttons) });
}
