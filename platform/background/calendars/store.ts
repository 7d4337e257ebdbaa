// The agenda and each source's state are in memory. Times and freshness are copied to disk, to outlast a restart.
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { CalendarState } from '../../../core/agenda/calendar-state.js';
import { EMPTY_AGENDA } from '../../../core/agenda/entry.js';
import {
  type Calendars,
  isWorthSaving,
  type Outcome,
  withOutcome,
  withoutSources,
} from '../../../core/agenda/outcomes.js';
import { timesToSave } from '../../../core/agenda/remembered.js';
import { withoutRemovalsOf } from '../../../core/agenda/removals.js';
import { userZone } from '../../../core/calendar/zone.js';
import type { Settings } from '../../../core/settings/settings.js';
import { NOTHING_REMEMBERED } from '../../storage/local-values.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';

/** Until the policy is known everything counts as off, and to act on that would erase the disk's copy. */
const mustWait = async (): Promise<boolean> => Boolean((await currentPolicy()).isUnknown);

export async function currentCalendars(): Promise<Calendars> {
  const calendars = await session.get('calendars');
  if (calendars) return calendars;
  const { rememberTimes } = await currentSettings();
  const { times, freshness } = rememberTimes ? await local.get('memory') : NOTHING_REMEMBERED;
  const states = Object.fromEntries(Object.entries(freshness).map(([id, each]) => [id, { freshness: each }]));
  return { agenda: EMPTY_AGENDA, times, states };
}

export const stateOf = async (id: string): Promise<CalendarState> => (await currentCalendars()).states[id] ?? {};

export async function saveCalendars(calendars: Calendars): Promise<void> {
  if (!(await mustWait())) await session.set({ calendars });
}

/** Whether `recordOutcome` would change more than the time of the last reading. */
export async function changesCalendars(id: string, outcome: Outcome): Promise<boolean> {
  const [before, now] = [await currentCalendars(), Date.now()];
  return isWorthSaving(before, withOutcome(before, id, outcome, now, userZone()), id, now);
}

export async function recordOutcome(id: string, outcome: Outcome): Promise<void> {
  const before = await currentCalendars();
  const after = withOutcome(before, id, outcome, Date.now(), userZone());
  await saveCalendars(after);

  const taken = new Set(after.agenda.entries.flatMap(({ gone, meeting }) => (gone ? [] : meeting.start)));
  const freed = before.times.filter((time) => !after.times.includes(time) && !taken.has(time.start));
  await local.update('removals', (removals) => withoutRemovalsOf(removals, freed));
}

/** Drops its failure, so that it is read at once. */
export async function markUntried(id: string): Promise<void> {
  const { states, ...rest } = await currentCalendars();
  await saveCalendars({ ...rest, states: { ...states, [id]: { freshness: states[id]?.freshness } } });
}

export async function forgetSources(ids: string[]): Promise<void> {
  if (ids.length > 0) await saveCalendars(withoutSources(await currentCalendars(), ids));
}

export async function saveForRestart(settings: Settings, meetings: AgendaMeeting[], now: number): Promise<void> {
  if (await mustWait()) return;
  const [current, before] = await Promise.all([currentCalendars(), local.get('memory')]);
  const states = Object.entries(current.states);
  const isKnown = (calendar: string): boolean => states.some(([id]) => calendar.startsWith(id));
  const saved = before.times.filter(({ calendars }) => calendars.some(isKnown));
  const times = timesToSave({ saved, unreplaced: current.times }, meetings, now);
  const freshness = Object.fromEntries(
    states.flatMap(([id, state]) => (state.freshness ? [[id, state.freshness]] : [])),
  );
  await local.set({ memory: settings.rememberTimes ? { times, freshness } : NOTHING_REMEMBERED });
}
