// A "wall" time is what a clock in some zone shows, held as the `Date.UTC(...)` of those digits.
import { DAY, HOUR, MINUTE, SECOND } from '../time.js';

const FIXED_OFFSET = /^([+-])(\d\d):(\d\d)$/;
const CACHE_LIMIT = 20_000;

const clocks = new Map<string, Intl.DateTimeFormat>();
const offsetsAtMidnight = new Map<string, number>();

function clockIn(zone: string): Intl.DateTimeFormat {
  let clock = clocks.get(zone);
  if (!clock)
    clocks.set(zone, (clock = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' })));
  return clock;
}

/** Whether this is an IANA name that the runtime knows, or a fixed offset such as `-07:00`. */
export function isZone(zone: string): boolean {
  try {
    return FIXED_OFFSET.test(zone) || Boolean(zone && clockIn(zone));
  } catch {
    return false;
  }
}

function parseOffset(match: RegExpExecArray | null): number {
  if (!match) return 0;
  const [, sign, hours, minutes, seconds = 0] = match;
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND);
}

const askIntl = (zone: string, instant: number): number =>
  parseOffset(/GMT([+−-])(\d\d):(\d\d)(?::(\d\d))?/.exec(clockIn(zone).format(instant)));

function offsetAtMidnight(zone: string, day: number): number {
  const key = `${zone} ${day}`;
  let offset = offsetsAtMidnight.get(key);
  if (offset === undefined) {
    if (offsetsAtMidnight.size >= CACHE_LIMIT) offsetsAtMidnight.clear();
    offsetsAtMidnight.set(key, (offset = askIntl(zone, day * DAY)));
  }
  return offset;
}

/** Milliseconds east of UTC. `Intl` is slow, so the exact instant is looked up only on a day when clocks change. */
export function offsetAt(zone: string, instant: number): number {
  const fixed = FIXED_OFFSET.exec(zone);
  if (fixed) return parseOffset(fixed);
  const day = Math.floor(instant / DAY);
  const offset = offsetAtMidnight(zone, day);
  return offset === offsetAtMidnight(zone, day + 1) ? offset : askIntl(zone, instant);
}

export const toWall = (instant: number, zone: string): number => instant + offsetAt(zone, instant);

/** As RFC 5545 has it: a repeated time is its first pass, and a skipped time keeps the offset from before the gap. */
export function resolveWall(wall: number, offsetOf: (instant: number) => number): number {
  const before = offsetOf(wall - DAY);
  const after = offsetOf(wall + DAY);
  const fitsAfterOnly = offsetOf(wall - before) !== before && offsetOf(wall - after) === after;
  return wall - (fitsAfterOnly ? after : before);
}

export const fromWall = (wall: number, zone: string): number => resolveWall(wall, (instant) => offsetAt(zone, instant));

/** The instant at which the local day begins, `days` after the day that holds `instant`. */
export const startOfDay = (instant: number, zone: string, days = 0): number =>
  fromWall((Math.floor(toWall(instant, zone) / DAY) + days) * DAY, zone);

/** Asked afresh each time: a laptop travels. */
export const userZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;
