import { fingerprint } from '../fingerprint.js';
import { clockTime } from '../calendar/zone.js';
import type { Meeting } from '../calendar/types.js';
import { minutesUntil, type Nudge } from './plan.js';
import { withoutOverrides } from '../ritual/text.js';

export interface NotificationText {
  title: string;
  message: string;
}

/** Who invites, and their own invitations if they have any. */
interface Speaker {
  name: string;
  nudges?: string[];
}

export const BLIND_WARNING: NotificationText = {
  title: 'Your calendar cannot be seen',
  message: 'Nudges may be missed today. Click here to reconnect it.',
};

function invitation({ meeting, occasion, runLength }: Nudge, { name, nudges = [] }: Speaker): string {
  if (meeting.mayBeGone) return 'It may have been moved or cancelled. Please check your calendar.';
  if (occasion === 'back-to-back') return `Take one breath with ${name} before your next meeting.`;
  if (occasion === 'before-travel') return `Take a moment with ${name} before you set off.`;
  if (occasion === 'late') return `It is starting now. There is still time for a breath with ${name}.`;
  // The wording varies from meeting to meeting, and stays the same after a snooze.
  const varied = nudges[parseInt(fingerprint(meeting.start).slice(0, 6), 36) % nudges.length];
  const sentence = varied ?? `Take a moment with ${name} before you go in.`;
  return runLength > 1 ? `The first of ${runLength} meetings back to back. ${sentence}` : sentence;
}

/** Right-to-left letters draw the digits after them into their own run, unless they are set apart. */
const isolated = (title: string): string =>
  /[\p{Script=Arabic}\p{Script=Hebrew}\u200f\u061c]/u.test(title) ? `\u2068${title}\u2069` : title;

/** It gives the clock time, not a countdown: a notification stays on screen and cannot tick. */
export function nudgeText(nudge: Nudge, speaker: Speaker, timeZone: string): NotificationText {
  const { meeting, showsTitle } = nudge;
  const time = clockTime(meeting.start, timeZone);
  const title = showsTitle && isolated(withoutOverrides(meeting.title));
  return {
    title: meeting.practice ? `Practice meeting at ${time}` : title ? `${title} at ${time}` : `Your meeting at ${time}`,
    message: invitation(nudge, speaker),
  };
}

export function badgeText(meeting: Meeting, now: number): string {
  const minutes = minutesUntil(meeting, now);
  return minutes > 0 ? `${minutes}m` : 'now';
}
