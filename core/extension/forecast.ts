import { clockTime, whenItStarts } from '../agenda/wording.js';
import { startOfDay } from '../calendar/zone.js';
import { noneCanBeSeen } from '../agenda/calendar-state.js';
import type { Overview } from './overview.js';
import { toIso } from '../time.js';

export interface Forecast {
  state: 'off' | 'paused' | 'unconnected' | 'blind' | 'coming' | 'none';
  headline: string;
  note?: string;
}

type Known = Pick<Overview, 'settings' | 'meetings' | 'calendars' | 'pausedUntil'>;

/** "at 10:25 AM", "tomorrow at 8:55 AM" or "on Monday at 8:55 AM". */
function whenItComes(instant: number, now: number, timeZone: string): string {
  const time = `at ${clockTime(instant, timeZone)}`;
  if (instant < startOfDay(now, timeZone, 1)) return time;
  return `${instant < startOfDay(now, timeZone, 2) ? 'tomorrow' : whenItStarts(toIso(instant), now, timeZone)} ${time}`;
}

/** A practice meeting fills the agenda, but is no sign of a calendar. */
export const hasNoCalendar = ({ calendars, meetings, provisional }: Overview): boolean =>
  !provisional && calendars.length === 0 && meetings.every(({ practice }) => practice);

/** When the next nudge comes, or why none will. It names no meeting. */
export function forecast({ settings, meetings, calendars, pausedUntil }: Known, now: number, zone: string): Forecast {
  if (!settings.nudge) return { state: 'off', headline: 'Nudges are off' };
  if (pausedUntil > now) {
    const until = pausedUntil === startOfDay(now, zone, 1) ? 'for today' : `until ${clockTime(pausedUntil, zone)}`;
    return { state: 'paused', headline: `Nudges are paused ${until}` };
  }

  const times = meetings.flatMap(({ nudgeAt = now, practice }) => (nudgeAt > now && !practice ? [nudgeAt] : []));
  const next = times.length > 0 ? whenItComes(Math.min(...times), now, zone) : undefined;
  if (noneCanBeSeen(calendars)) {
    const note = next ? `From what I last saw, your next nudge is ${next}.` : 'No nudge will come until I can.';
    return { state: 'blind', headline: 'I cannot see your calendar', note };
  }
  if (next) return { state: 'coming', headline: `Your next nudge is ${next}` };
  if (calendars.length === 0) {
    return {
      state: 'unconnected',
      headline: 'No calendar is connected',
      note: 'Add one to be nudged before meetings.',
    };
  }
  const hours = settings.workingHoursOnly ? ' in your working hours' : '';
  return { state: 'none', headline: 'No nudge is coming up', note: `I see no further client meeting${hours}.` };
}
