import { msg, str } from '@lit/localize';
import { browser } from 'wxt/browser';
import type { Meeting } from '../../../core/calendar/types.js';
import { type CalendarStatus, needsAttention } from '../../../core/agenda/calendar-state.js';
import { badgeText } from '../../../core/nudge/notification-text.js';
import { formatTime } from '../../../core/translation/formats.js';

const TEAL = '#0f6e68';
const AMBER = '#8a5a00';

interface Badge {
  text: string;
  color: string;
  title: string;
}

function badgeFor(meeting: Meeting | undefined, calendars: CalendarStatus[], now: number): Badge {
  if (meeting) {
    const title = msg(str`Warm up for your ${formatTime(meeting.start)} meeting`);
    return { text: badgeText(meeting, now), color: TEAL, title };
  }
  if (calendars.some(needsAttention)) return { text: '!', color: AMBER, title: msg('A calendar cannot be seen') };
  return { text: '', color: TEAL, title: '' };
}

export async function showBadge(meeting: Meeting | undefined, calendars: CalendarStatus[], now: number): Promise<void> {
  const { text, color, title } = badgeFor(meeting, calendars, now);
  await Promise.all([
    browser.action.setBadgeText({ text }),
    browser.action.setBadgeBackgroundColor({ color }),
    browser.action.setBadgeTextColor({ color: '#ffffff' }),
    browser.action.setTitle({ title }),
  ]);
}
