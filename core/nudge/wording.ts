import { fingerprint } from '../agenda/fingerprint.js';
import { clockTime } from '../agenda/wording.js';
import type { Meeting } from '../calendar/types.js';
import type { Voice } from '../companion/voice.js';
import { minutesUntil, type Notice } from './plan.js';

export interface NoticeStyle {
  showTitle: boolean;
  voice: Voice;
  timeZone: string;
}

/** The wording varies from meeting to meeting, and stays the same after a snooze. */
function invitation({ start }: Meeting, { name, nudges = [] }: Voice): string {
  return (
    nudges[parseInt(fingerprint(start).slice(0, 6), 36) % nudges.length] ??
    `Take a moment with ${name} before you go in.`
  );
}

/** It gives the clock time, not a countdown: a notification stays on screen and cannot tick. */
export function noticeText({ meeting, runLength }: Notice, style: NoticeStyle): { title: string; message: string } {
  const time = clockTime(meeting.start, style.timeZone);
  const named = (style.showTitle && meeting.title) || 'Your meeting';
  const run = runLength > 1 ? `The first of ${runLength} meetings back to back. ` : '';
  return {
    title: `${meeting.practice ? 'Practice meeting' : named} at ${time}`,
    message: `${run}${invitation(meeting, style.voice)}`,
  };
}

export function badgeText(meeting: Meeting, now: number): string {
  const minutes = minutesUntil(meeting, now);
  return minutes > 0 ? `${minutes}m` : 'now';
}
