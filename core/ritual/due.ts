// When a launcher lights up for its meeting.
import { MINUTE } from '../time.js';
import { countdownLine } from './countdown.js';
import type { Script } from './script.js';

const DEFAULT_LEAD_MINUTES = 5;
const LONGEST_LEAD_MINUTES = 120;
const GRACE_MS = 2 * MINUTE;

/** Epoch milliseconds, where `start` is NaN without a meeting. */
export interface Timing {
  now: number;
  start: number;
  leadMinutes: number;
}

/** Reads `lead-minutes` as a host gives it. A bad value is the default, and is reported. */
export function readLeadMinutes(given: number | string | null | undefined, warn: (problem: string) => void): number {
  const text = String(given ?? '').trim();
  if (/^\d+$/.test(text) && Number(text) <= LONGEST_LEAD_MINUTES) return Number(text);
  if (text) warn(`warmup-agent: ignoring lead-minutes="${text}"; expected 0 to ${LONGEST_LEAD_MINUTES}.`);
  return DEFAULT_LEAD_MINUTES;
}

const isDue = ({ now, start, leadMinutes }: Timing): boolean =>
  now >= start - leadMinutes * MINUTE && now < start + GRACE_MS;

/** A meeting is known by its start, since a name or a reference may arrive after it. */
export const isNewlyDue = (timing: Timing, announcedStarts: readonly number[]): boolean =>
  isDue(timing) && !announcedStarts.includes(timing.start);

/** "in 4 minutes" or "Starting now", and nothing while no meeting is due. */
export function dueLine(script: Script, timing: Timing): string {
  if (!isDue(timing)) return '';
  const left = timing.start - timing.now;
  return left > 0 ? countdownLine({ ...script, starts: '{when}' }, left) : script.startsNow;
}
