// The one notification a day that says that no calendar can be seen.
import { MINUTE } from '../time.js';
import { workingDayAround, type WorkingHours } from './working-hours.js';

/** A browser that has just started or woken needs a moment to read its tabs and feeds. */
const TIME_TO_READ = MINUTE;
/** More than one, so that a clock that runs ahead for a moment does not bring a second warning. */
const DAYS_KEPT = 3;

export interface Watch {
  /** Since when no calendar has been fresh. */
  blindSince?: number;
  /** The starts of the latest working days for which the question is settled. */
  checkedDays: number[];
}

export interface WatchSituation {
  isBlind: boolean;
  watch: Watch;
  settings: WorkingHours & { nudge: boolean };
  pausedUntil: number;
  now: number;
  timeZone: string;
}

export interface WatchPlan {
  warns: boolean;
  wakeAt?: number;
  /** To store once the warning is shown. */
  watch: Watch;
}

/** Each working day is checked once: at its start, or as soon after as the browser runs. */
export function planWarning({ isBlind, watch, settings, pausedUntil, now, timeZone }: WatchSituation): WatchPlan {
  const { began, nextBegins } = workingDayAround(now, settings, timeZone);
  const blindSince = isBlind ? Math.min(watch.blindSince ?? now, now) : undefined;
  // A day that has not begun was checked by a clock that ran ahead.
  const checkedDays = watch.checkedDays.filter((day) => day <= now);
  const unchanged = { blindSince, checkedDays };
  if (!settings.nudge) return { warns: false, watch: unchanged };
  if (began === undefined || checkedDays.includes(began)) return { warns: false, wakeAt: nextBegins, watch: unchanged };

  const warnAt = blindSince === undefined ? now : Math.max(blindSince + TIME_TO_READ, pausedUntil);
  if (warnAt > now) return { warns: false, wakeAt: warnAt, watch: unchanged };
  return {
    warns: isBlind,
    wakeAt: nextBegins,
    watch: { blindSince, checkedDays: [...checkedDays, began].slice(-DAYS_KEPT) },
  };
}
