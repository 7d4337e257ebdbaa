import { fromWall, toWall } from '../calendar/zone.js';
import { DAY, toIso } from '../time.js';

/** The week's Monday, as 2026-10-12. */
export function weekOf(instant: number, timeZone: string): string {
  const wall = toWall(instant, timeZone);
  const sinceMonday = (new Date(wall).getUTCDay() + 6) % 7;
  return toIso(wall - sinceMonday * DAY).slice(0, 10);
}

export function startOfMonth(now: number, timeZone: string): number {
  const wall = new Date(toWall(now, timeZone));
  return fromWall(Date.UTC(wall.getUTCFullYear(), wall.getUTCMonth()), timeZone);
}
