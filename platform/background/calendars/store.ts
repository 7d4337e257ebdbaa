// The agenda and each source's state are in memory. Times and freshness are copied to disk, to outlast a restart.
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { CalendarState } from '../../../core/agenda/calendar-state.js';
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
import { isSameData } from '../../../core/same-data.js';
import type { Settings } from '../../../core/settings/settings.js';
import { local, session } from '../../storage/areas.js';
import { NO_MEMORY } from '../../storage/local-values.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';

/** Until the policy is known everything counts as off, and to act on that would erase the disk's copy. */
const mustWait = async (): Promise<boolean> => Boolean((await currentPolicy()).isUnknown);

export async function currentCalendars(settings?: Settings): Promise<Calendars> {
  const { agenda, calendars } = await session.get('agenda', 'calendars');
  if (calendars) return { agenda, ...calendars };
  const { rememberTimes } = settings ?? (await currentSettings());
  const { times, freshness } = rememberTimes ? (await local.get('memory')).memory : NO_MEMORY;
  const states = Object.fromEntries(Object.entries(freshness).map(([id, each]) => [id, { freshness: each }]));
  return { agenda, times, states };
}

export const stateOf = async (id: string): Promise<CalendarState> => (await currentCalendars()).states[id] ?? {};

async function saveCalendars({ agenda, ...calendars }: Calendars): Promise<void> {
  if (!(await mustWait())) await session.set({ agenda, calendars });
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
  const { removals } = await local.get('removals');
  const remaining = withoutRemovalsOf(removals, freed);
  if (!isSameData(remaining, removals)) await local.set({ removals: remaining });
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
  const [current, { memory: before }] = await Promise.all([currentCalendars(settings), local.get('memory')]);
  const states = Object.entries(current.states);
  const isKnown = (calendar: string): boolean => states.some(([id]) => calendar.startsWith(id));
  const saved = before.times.filter(({ calendars }) => calendars.some(isKnown));
  const times = timesToSave({ saved, unreplaced: current.times }, meetings, now);
  const freshness = Object.fromEntries(
    states.flatMap(([id, state]) => (state.freshness ? [[id, state.freshness]] : [])),
  );
  const memory = settings.rememberTimes ? { times, freshness } : NO_MEMORY;
  if (!isSameData(memory, before)) await local.set({ memory });
}
