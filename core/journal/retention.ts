import * as v from 'valibot';
import type { SettingName, Settings } from '../settings/settings.js';
import { DAY } from '../time.js';

/** Longer than a long weekend. A longer gap between two checks may be a clock that is wrong. */
const LONGEST_TRUSTED_GAP = 4 * DAY;
const WAIT_AFTER_JUMP = 3 * DAY;

/** How many days entries are kept for, or 0 for no limit. A journal that is off is left alone, unless the firm has locked a period. */
export const daysKept = ({ journal, retentionDays }: Settings, locked: readonly SettingName[]): number =>
  journal || locked.includes('retentionDays') ? retentionDays : 0;

export const RetentionClockSchema = v.object({
  checkedAt: v.number(),
  /** A jump of the clock that is not trusted yet. */
  jump: v.optional(v.object({ from: v.number(), to: v.number() })),
});

export type RetentionClock = v.InferOutput<typeof RetentionClockSchema>;

/** Deleting cannot be undone, so a clock that has jumped ahead is trusted only once it has run on for some days. */
export function checkClock(before: RetentionClock | null, now: number): RetentionClock {
  if (!before) return { checkedAt: now };
  const { checkedAt, jump } = before;
  if (now - checkedAt > LONGEST_TRUSTED_GAP) return { checkedAt: now, jump: { from: checkedAt, to: now } };
  // A clock that is put back a little is still as far ahead, and one that is put right has nothing to wait for.
  const isStillAhead = jump && now - jump.from > LONGEST_TRUSTED_GAP;
  return { checkedAt: now, ...(isStillAhead && now < jump.to + WAIT_AFTER_JUMP && { jump }) };
}

/** The time from which the retention period is counted back. */
export const trustedTime = ({ checkedAt, jump }: RetentionClock): number => jump?.from ?? checkedAt;
