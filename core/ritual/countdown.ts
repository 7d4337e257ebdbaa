import { DAY, HOUR, MINUTE } from '../time.js';
import type { Script } from './script.js';
import { fill } from './text.js';

/** Epoch milliseconds, or NaN. `Date.parse` alone would make a date of almost anything, such as "10". */
export const parseStart = (text: string): number => (/^\d{4}-\d\d-\d\dT/.test(text) ? Date.parse(text) : NaN);

/** "Meeting in 3 minutes", given the milliseconds left; negative once the meeting has begun. */
export function countdownLine(script: Script, left: number): string {
  const minutes = Math.ceil(left / MINUTE);
  if (minutes === 0) return script.startingNow;
  const distance = Math.abs(left);
  const format = new Intl.RelativeTimeFormat(script.language);
  let when = format.format(minutes, 'minute');
  if (distance >= 1.5 * DAY) when = format.format(Math.round(left / DAY), 'day');
  else if (distance >= 1.5 * HOUR) when = format.format(Math.round(left / HOUR), 'hour');
  return fill(left > 0 ? script.starts : script.started, { when });
}

export const wouldRunPast = (left: number, breathingMs: number): boolean => left > 0 && left < breathingMs;

/** Milliseconds until the countdown, or the note about breathing, next changes. */
export function untilNextChange(left: number, breathingMs: number): number {
  const untilMinute = ((left % MINUTE) + MINUTE) % MINUTE || MINUTE;
  return left >= breathingMs ? Math.min(untilMinute, left - breathingMs + 1) : untilMinute;
}
