import { clockTime } from '../agenda/wording.js';
import type { Meeting } from '../calendar/types.js';
import { minutesUntil, type Notice } from './plan.js';

export interface NoticeStyle {
  showTitle: boolean;
  timeZone: string;
}

/** It gives the clock time, not a countdown: a notification stays on screen and cannot tick. */
export function noticeText({ meeting, runLength }: Notice, style: NoticeStyle): { title: string; message: string } {
  const time = clockTime(meeting.start, style.timeZone);
  const named = (style.showTitle && meeting.title) || 'Your meeting';
  const run = runLength > 1 ? `The first of ${runLength} meetings back to back. ` : '';
  return {
    title: `${meeting.practice ? 'Practice meeting' : named} at ${time}`,
    message: `${run}Take a moment with Lydia before you go in.`,
  };
}

export function badgeText(meeting: Meeting, now: number): string {
  const minutes = minutesUntil(meeting, now);
  return minutes > 0 ? `${minutes}m` : 'now';
}
