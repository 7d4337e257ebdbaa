import type { Reading } from '../calendar/types.js';
import { DAY, HOUR } from '../time.js';

export const LOOK_AHEAD = 7 * DAY;
const LOOK_BACK = 12 * HOUR;
/** The week moves on even where the calendar does not change. */
export const READ_WEEK_AGAIN_AFTER = 6 * HOUR;

/** Whether the agenda follows a meeting that starts then. */
export const isNear = (start: string, now: number): boolean =>
  Date.parse(start) > now - LOOK_BACK && Date.parse(start) < now + LOOK_AHEAD;

export const weekAround = (now: number): { from: Date; to: Date } => ({
  from: new Date(now - LOOK_BACK),
  to: new Date(now + LOOK_AHEAD),
});

export const hasNothingAhead = ({ meetings }: Reading, now: number): boolean =>
  meetings.every(({ start, end }) => Date.parse(end ?? start) < now);
