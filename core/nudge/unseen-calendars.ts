// The one notification a day that says that no calendar can be seen.
import { MINUTE } from '../time.js';
import { workingDayAround, type WorkingHours } from './working-hours.js';

/** A browser that has just started or woken needs a moment to read its tabs and feeds. */
const TIME_TO_READ = MINUTE;
/** More than one, so that a clock that runs ahead for a moment does not bring a second warning. */
const DAYS_KEPT = 3;

export interface WarningState {
  /** Since when no calendar has been fresh. */
  unseenSince?: number;
  /** The starts of the latest working days for which the question is settled. */
  checkedDays: number[];
}

export interface WarningSituation {
  isUnseen: boolean;
  state: WarningState;
  settings: WorkingHours & { nudge: boolean };
  pausedUntil: number;
  now: number;
  timeZone: string;
}

export interface WarningPlan {
  warns: boolean;
  wakeAt?: number;
  /** To store once the warning is shown. */
  state: WarningState;
}

/** Each working day is checked once: at its start, or as soon after as the browser runs. */
export function planWarning({ isUnseen, state, settings, pausedUntil, now, timeZone }: WarningSituation): WarningPlan {
  const { began, nextBegins } = workingDayAround(now, settings, timeZone);
  const unseenSince = isUnseen ? Math.min(state.unseenSince ?? now, now) : undefined;
  // A day that has not begun was checked by a clock that ran ahead.
  const checkedDays = state.checkedDays.filter((day) => day <= now);
  const unchanged = { unseenSince, checkedDays };
  if (!settings.nudge) return { warns: false, state: unchanged };
  if (began === undefined || checkedDays.includes(began)) return { warns: false, wakeAt: nextBegins, state: unchanged };

  const warnAt = unseenSince === undefined ? now : Math.max(unseenSince + TIME_TO_READ, pausedUntil);
  if (warnAt > now) return { warns: false, wakeAt: warnAt, state: unchanged };
  return {
    warns: isUnseen,
    wakeAt: nextBegins,
    state: { unseenSince, checkedDays: [...checkedDays, began].slice(-DAYS_KEPT) },
  };
}
