import { browser } from 'wxt/browser';
import type { NotificationText } from '../../../core/nudge/notification-text.js';

export async function notify(id: string, text: NotificationText, buttons: string[] = []): Promise<void> {
  // Firefox refuses these options outright.
  const chromeOnly = { silent: true, requireInteraction: true, buttons: buttons.map((title) => ({ title })) };
  await browser.notifications.create(id, {
    type: 'basic',
    iconUrl: new URL('/icon/128.png', location.href).href,
    ...text,
    ...(!import.meta.env.FIREFOX && chromeOnly),
  });
}
