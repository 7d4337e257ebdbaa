import { DAY, HOUR } from '../time.js';

export interface Pause {
  /** 0 if it is not known. */
  pausedAt: number;
  pausedUntil: number;
}

/** Until midnight, on the day that the clocks go back. */
const LONGEST_PAUSE = DAY + HOUR;

/** A pause that begins in the future was set by a clock that ran ahead. It keeps its length, and runs from now. */
export function correctedPause(pause: Pause, now: number): Pause {
  const { pausedAt, pausedUntil } = pause;
  if (pausedAt > now && pausedUntil > pausedAt) return { pausedAt: now, pausedUntil: now + pausedUntil - pausedAt };
  return pausedUntil - now > LONGEST_PAUSE ? { pausedAt: 0, pausedUntil: 0 } : pause;
}
