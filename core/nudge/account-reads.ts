// When a calendar that the advisor has signed in to is read. It is never behind, so it is worth asking often.
import { type CalendarState, mayPassByItself } from '../agenda/calendar-state.js';
import { OFFLINE_BACKOFF, retryDelay } from '../network/backoff.js';
import { HOUR, MINUTE, SECOND } from '../time.js';
import { workingDayAround, type WorkingHours } from './working-hours.js';

const AT_WORK = 3 * MINUTE;
const AT_REST = 30 * MINUTE;
/** Time for an alarm that is 30 seconds late, and then for the answer. */
const BEFORE_NUDGE = 45 * SECOND;

interface Day {
  timeZone: string;
  hours: WorkingHours;
  /** Of the nudges that are still to come. */
  nudgeTimes: number[];
}

export function accountDueAt(
  { triedAt, failure, failures = 1 }: CalendarState & { triedAt: number },
  { timeZone, hours, nudgeTimes }: Day,
): number {
  // The advisor may have signed in again in a tab since, and then a silent sign-in works.
  if (failure && !mayPassByItself(failure)) return triedAt + HOUR;

  const { began, nextBegins = Infinity } = workingDayAround(triedAt, hours, timeZone);
  const usual = began === undefined ? AT_REST : AT_WORK;
  const backoff = failure?.code === 'offline' ? OFFLINE_BACKOFF : { first: usual, longest: AT_REST };
  const wait = failure ? retryDelay(backoff, failures) : usual;
  const beforeNudges = nudgeTimes.map((at) => at - BEFORE_NUDGE).filter((at) => at > triedAt);
  return Math.max(triedAt + (failure?.retryAfterMs ?? 0), Math.min(triedAt + wait, nextBegins, ...beforeNudges));
}
