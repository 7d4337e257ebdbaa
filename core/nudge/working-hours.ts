import { toWall } from '../calendar/zone.js';
import type { Settings } from '../settings/settings.js';
import { DAY, toIso } from '../time.js';

export type WorkingHours = Pick<Settings, 'workingHoursOnly' | 'workStart' | 'workEnd' | 'workDays'>;

/** Hours that end no later than they start run overnight, and belong to the day on which they began. */
export function inWorkingHours(instant: number, hours: WorkingHours, timeZone: string): boolean {
  if (!hours.workingHoursOnly) return true;
  const wall = toWall(instant, timeZone);
  const time = toIso(wall).slice(11, 16);
  const isWorkDay = (day: number): boolean => hours.workDays.includes(new Date(day).getUTCDay());
  if (hours.workStart < hours.workEnd) return isWorkDay(wall) && hours.workStart <= time && time < hours.workEnd;
  return time >= hours.workStart ? isWorkDay(wall) : time < hours.workEnd && isWorkDay(wall - DAY);
}
