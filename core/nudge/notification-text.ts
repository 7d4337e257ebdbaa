import { msg, str } from '@lit/localize';
import { fingerprint } from '../fingerprint.js';
import type { Meeting } from '../calendar/types.js';
import { minutesUntil, type Nudge } from './plan.js';
import { withoutOverrides } from '../ritual/text.js';
import { formatTime } from '../translation/formats.js';

export interface NotificationText {
  title: string;
  message: string;
}

/** Who invites, and their own invitations if they have any. */
interface Speaker {
  name: string;
  nudges?: string[];
}

export const unseenWarning = (): NotificationText => ({
  title: msg('Your calendar cannot be seen'),
  message: msg('Nudges may be missed today. Click here to reconnect it.'),
});

function invitation({ meeting, occasion, runLength }: Nudge, { name, nudges = [] }: Speaker): string {
  if (meeting.mayBeGone) return msg('It may have been moved or cancelled. Please check your calendar.');
  if (occasion === 'back-to-back') return msg(str`Take one breath with ${name} before your next meeting.`);
  if (occasion === 'before-travel') return msg(str`Take a moment with ${name} before you set off.`);
  if (occasion === 'late') return msg(str`It is starting now. There is still time for a breath with ${name}.`);
  // The wording varies from meeting to meeting, and stays the same after a snooze.
  const varied = nudges[parseInt(fingerprint(meeting.start).slice(0, 6), 36) % nudges.length];
  const sentence = varied ?? msg(str`Take a moment with ${name} before you go in.`);
  return runLength > 1 ? `${msg(str`The first of ${runLength} meetings back to back.`)} ${sentence}` : sentence;
}

/** Right-to-left letters draw the digits after them into their own run, unless they are set apart. */
const isolated = (title: string): string =>
  /[\p{Script=Arabic}\p{Script=Hebrew}\u200f\u061c]/u.test(title) ? `\u2068${title}\u2069` : title;

/** It gives the clock time, not a countdown: a notification stays on screen and cannot tick. */
export function nudgeText(nudge: Nudge, speaker: Speaker, timeZone: string): NotificationText {
  const { meeting, showsTitle } = nudge;
  const time = formatTime(meeting.start, timeZone);
  const place = showsTitle && nudge.occasion === 'before-travel' && meeting.place;
  const title = showsTitle && isolated(withoutOverrides(meeting.title));
  return {
    title: meeting.practice
      ? msg(str`Practice meeting at ${time}`)
      : title
        ? msg(str`${title} at ${time}`)
        : msg(str`Your meeting at ${time}`),
    message: invitation(nudge, speaker) + (place ? `\n${withoutOverrides(place)}` : ''),
  };
}

const LONGEST_BADGE = 4;

export function badgeText(meeting: Meeting, now: number): string {
  const minutes = minutesUntil(meeting, now);
  return minutes <= 0 && msg('now').length <= LONGEST_BADGE ? msg('now') : msg(str`${Math.max(0, minutes)}m`);
}
