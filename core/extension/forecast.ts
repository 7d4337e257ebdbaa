import { noneCanBeSeen } from '../agenda/calendar-state.js';
import type { Overview } from './overview.js';

export type Forecast =
  | { state: 'off' | 'paused' | 'unconnected' | 'none' }
  | { state: 'coming'; nudgeAt: number }
  | { state: 'unseen'; nudgeAt?: number };

/** A practice meeting fills the agenda, but is no sign of a calendar. */
export const hasNoCalendar = ({ calendars, meetings, provisional }: Overview): boolean =>
  !provisional && calendars.length === 0 && meetings.every(({ practice }) => practice);

/** When the next nudge comes, or why none will. */
export function forecast({ settings, meetings, calendars, pausedUntil }: Overview, now: number): Forecast {
  if (!settings.nudge) return { state: 'off' };
  if (pausedUntil > now) return { state: 'paused' };
  const times = meetings.flatMap(({ nudgeAt = now, practice }) => (nudgeAt > now && !practice ? [nudgeAt] : []));
  const nudgeAt = times.length > 0 ? Math.min(...times) : undefined;
  if (noneCanBeSeen(calendars)) return { state: 'unseen', nudgeAt };
  if (nudgeAt !== undefined) return { state: 'coming', nudgeAt };
  return { state: calendars.length === 0 ? 'unconnected' : 'none' };
}
