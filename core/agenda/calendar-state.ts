// The one record that is kept of each calendar source, and what the screens are told of it.
import type { CalendarFailure } from '../calendar/failure.js';
import type { Validators } from '../calendar/feed/fetch-feed.js';
import type { Problem, ZoneUsed } from '../calendar/types.js';
import { type Freshness, isFresh } from './freshness.js';
import type { CalendarDescription, ListedCalendar } from './page-calendars.js';

/** A reader's problem, which has its published message, or one that the extension finds. */
export type CalendarProblem = Problem | { code: ExtensionProblem };
export type ExtensionProblem = 'too-many-meetings' | 'nothing-ahead' | 'no-events' | 'calendar-refused';

export interface CalendarState {
  /** Absent until it has been tried in this run of the browser. A reading that changes nothing is seldom noted. */
  triedAt?: number;
  /** The only part that outlasts a restart. */
  freshness?: Freshness;
  /** The zone in which it was last tried. */
  timeZone?: string;
  /** By calendar, since one site's tabs can show several accounts. */
  problems?: Record<string, CalendarProblem[]>;
  failure?: CalendarFailure;
  /** How many tries in a row have failed. */
  failures?: number;
  /** Of the feed's last full answer, and when that was read. */
  validators?: Validators & { at: number };
  /** Of the tab that was read last. */
  page?: { zone: ZoneUsed; tabId?: number };
  /** Of the calendars that its pages show, by `calendarId`. */
  descriptions?: Record<string, CalendarDescription>;
}

export interface CalendarStatus {
  id: string;
  kind: 'page' | 'address' | 'file' | 'account';
  /** Empty if it was lost. */
  name: string;
  /** Absent while no reading of it is known. It can be up to an hour behind. */
  readAt?: number;
  /** Why it cannot be relied on: nothing is known of it, today's date was not read within a day, or its tab sleeps. */
  stale?: 'unread' | 'old' | 'asleep';
  /** It is not fresh, but is about to be read. */
  awaited?: true;
  problems: CalendarProblem[];
  failure?: CalendarFailure;
  /** Its failure has lasted, or will not pass by itself. */
  isDown?: boolean;
  /** Files only. */
  importedAt?: number;
  /** Pages only. */
  zone?: ZoneUsed;
  /** The calendars that it shows, if there are any to choose between. */
  choices?: ListedCalendar[];
  weekViewUrl?: string;
  tabId?: number;
  /** A feed's address, masked, or an account's mail address. */
  address?: string;
  /** The match pattern of a feed's host. */
  site?: string;
  setByFirm?: boolean;
}

const FAILURES_UNTIL_DOWN = 3;

export const mayPassByItself = ({ remedy }: CalendarFailure): boolean =>
  remedy === 'wait' || remedy === 'try-again' || remedy === 'allow';

export const stalenessOf = ({ freshness }: CalendarState, now: number): CalendarStatus['stale'] =>
  isFresh(freshness, now) ? undefined : freshness ? 'old' : 'unread';

type StatusOfState = Omit<CalendarStatus, 'id' | 'kind' | 'name'>;

export const statusOf = ({ freshness, problems = {}, failure, failures = 0 }: CalendarState): StatusOfState => ({
  readAt: freshness?.readAt,
  problems: Object.values(problems).flat(),
  ...(failure && { failure, isDown: failures >= FAILURES_UNTIL_DOWN || !mayPassByItself(failure) }),
});

/** For a source that the worker reads by itself. After a start or a sleep, it is stale only once that has failed. */
export function polledStatusOf(state: CalendarState, now: number): StatusOfState {
  const stale = stalenessOf(state, now);
  return { ...statusOf(state), ...(stale && (state.failure ? { stale } : { awaited: true })) };
}

const hasProblem = ({ problems }: CalendarStatus, ...codes: string[]): boolean =>
  problems.some(({ code }) => codes.includes(code));

const cannotBeSeen = (calendar: CalendarStatus): boolean =>
  calendar.stale !== undefined || hasProblem(calendar, 'none-understood');

/** A calendar from which a nudge may not come: the advisor must hear of it. */
export const needsAttention = (calendar: CalendarStatus): boolean => cannotBeSeen(calendar) || Boolean(calendar.isDown);

/** A file never updates and an empty feed shows nothing, so neither stands in for a calendar that cannot be seen. */
function noneIsSeen(calendars: CalendarStatus[], isUnseen: (calendar: CalendarStatus) => boolean): boolean {
  const live = calendars.filter((calendar) => calendar.kind !== 'file' && !hasProblem(calendar, 'no-events'));
  if (live.length > 0) return live.every(isUnseen);
  const showsNothing = (calendar: CalendarStatus): boolean =>
    isUnseen(calendar) || Boolean(calendar.failure) || hasProblem(calendar, 'nothing-ahead', 'no-events');
  // An advisor with no calendar at all has chosen to do without.
  return calendars.length > 0 && calendars.every(showsNothing);
}

export const noneCanBeSeen = (calendars: CalendarStatus[]): boolean => noneIsSeen(calendars, cannotBeSeen);

/** As `noneCanBeSeen`, but without waiting to see whether the readings that are due succeed. */
export const noneIsFresh = (calendars: CalendarStatus[]): boolean =>
  noneIsSeen(calendars, (calendar) => calendar.awaited ?? cannotBeSeen(calendar));
