// When each source is read. Its alarm is what records that, so a reading that finds no change has nothing to write.
import { browser } from 'wxt/browser';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { CalendarState } from '../../../core/agenda/calendar-state.js';
import { userZone } from '../../../core/calendar/zone.js';
import { MINUTE } from '../../../core/time.js';
import { setAlarm } from '../alarms.js';
import { change, type Task, task } from '../work.js';
import { type CalendarSource, readingTaskName } from './source.js';
import { calendarSources, findSource } from './sources.js';
import { changesCalendars, currentCalendars, recordOutcome, stateOf } from './store.js';

const ALARM_PREFIX = 'calendar ';

/** Not stored, since to lose it costs only one request. */
const lastReadAt = new Map<string, number>();

/**
 * The source is looked up in its turn, since its password or tokens may be replaced meanwhile, or it may be removed.
 * With `savesTime`, the time of the reading is saved even if nothing has changed.
 */
export const readingOf = (id: string, savesTime = false): Task<undefined> =>
  task(readingTaskName(id), async () => {
    const state = await stateOf(id);
    const sinceTried = Date.now() - (state.triedAt ?? 0);
    if (sinceTried >= 0 && sinceTried < (state.failure?.retryAfterMs ?? 0)) return undefined;
    lastReadAt.set(id, Date.now());
    const outcome = await (await findSource(id))?.read(state);
    if (!outcome || !(savesTime || (await changesCalendars(id, outcome)))) return undefined;
    return change(async () => {
      if (await findSource(id)) await recordOutcome(id, outcome);
      return undefined;
    });
  });

function dueAt(
  source: CalendarSource,
  { triedAt, ...state }: CalendarState,
  { now, alarmAt = 0, nudgeTimes }: { now: number; alarmAt?: number; nudgeTimes: number[] },
): { isDue: boolean; nextAt?: number } {
  const latest = source.nextReadAt({ ...state, triedAt: now }, nudgeTimes);
  if (latest === undefined) return { isDue: false };
  if (triedAt === undefined || triedAt > now) return { isDue: true, nextAt: latest };
  const earliest = source.nextReadAt({ ...state, triedAt }, nudgeTimes) ?? latest;
  // A failure is always saved. Otherwise it may have been read since `triedAt`, and then the alarm is later.
  const ifHealthy = state.timeZone === userZone() ? Math.max(earliest, Math.min(alarmAt, latest)) : now;
  const at = state.failure ? earliest : ifHealthy;
  return at <= now ? { isDue: true, nextAt: latest } : { isDue: false, nextAt: at };
}

/** Gives the readings that are due, and sets each source's alarm for the one after. */
export async function calendarTasks(meetings: AgendaMeeting[]): Promise<Task<undefined>[]> {
  const [sources, { states }, alarms] = await Promise.all([
    calendarSources(),
    currentCalendars(),
    browser.alarms.getAll(),
  ]);
  const [now, nudgeTimes] = [Date.now(), meetings.flatMap(({ nudgeAt }) => nudgeAt ?? [])];
  const due: Task<undefined>[] = [];
  for (const source of sources) {
    const name = ALARM_PREFIX + source.id;
    const alarmAt = alarms.find((alarm) => alarm.name === name)?.scheduledTime;
    const { isDue, nextAt } = dueAt(source, states[source.id] ?? {}, { now, alarmAt, nudgeTimes });
    if (nextAt !== alarmAt) await setAlarm(name, nextAt);
    if (isDue) due.push(readingOf(source.id));
  }
  return due;
}

/**
 * Readings before they are due: of every source when the advisor asks, of those that are polled when a page opens, or
 * of those that a new permission may let through.
 */
export async function earlyReadings(reason: 'asked' | 'page-opened' | 'permission'): Promise<Task<undefined>[]> {
  const [sources, { states }] = await Promise.all([calendarSources(), currentCalendars()]);
  function isWanted({ id, isPolled }: CalendarSource): boolean {
    const { failure, triedAt = Date.now() } = states[id] ?? {};
    if (reason !== 'page-opened') return reason === 'asked' || failure?.code === 'permission';
    return Boolean(isPolled) && !failure && Date.now() - Math.max(triedAt, lastReadAt.get(id) ?? 0) > MINUTE;
  }
  return sources.filter(isWanted).map(({ id, isPolled }) => readingOf(id, reason === 'asked' && isPolled));
}
