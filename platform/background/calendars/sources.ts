import type { CalendarStatus } from '../../../core/agenda/calendar-state.js';
import type { Settings } from '../../../core/settings/settings.js';
import { savedSubscriptions } from '../../storage/subscriptions.js';
import type { Faults } from '../faults.js';
import { currentSettings } from '../settings/settings.js';
import { accountSources } from './account/source.js';
import { addressSources } from './address.js';
import { fileSources } from './file.js';
import { pageSources } from './page/source.js';
import type { CalendarSource, ListSources } from './source.js';
import { currentCalendars, forgetSources } from './store.js';

const KINDS: ListSources[] = [pageSources, addressSources, fileSources, accountSources];

/** Those that the settings allow, or would allow if changed as in `assuming`. */
export async function calendarSources(
  assuming: Partial<Settings> = {},
  subscriptions = savedSubscriptions(),
): Promise<CalendarSource[]> {
  const [current, saved] = await Promise.all([currentSettings(), subscriptions]);
  const settings = { ...current, ...assuming };
  return (await Promise.all(KINDS.map(async (list) => list(settings, saved)))).flat();
}

export async function findSource(id: string): Promise<CalendarSource | undefined> {
  return (await calendarSources()).find((source) => source.id === id);
}

export async function calendarStatuses(now: number, faults: Faults): Promise<CalendarStatus[]> {
  const saved = faults.tryOr('subscriptions-unreadable', savedSubscriptions, []);
  const [sources, { states }] = await Promise.all([calendarSources({}, saved), currentCalendars()]);
  const statuses = await Promise.all(
    sources.map((source) => faults.tryOr('tabs-unreadable', () => source.status(states[source.id] ?? {}, now))),
  );
  const unneeded = sources.flatMap(({ standsInFor = [] }, index) => (statuses[index]?.stale ? [] : standsInFor));
  return statuses.flatMap((status) => (status && !(status.stale && unneeded.includes(status.id)) ? status : []));
}

export async function removeCalendar(id: string): Promise<void> {
  await (await findSource(id))?.remove();
  await forgetSources([id]);
}

/** Forgets what was read from sources that have been switched off, or that a firm has withdrawn. */
export async function forgetUnusedCalendars(): Promise<void> {
  const [sources, { states }] = await Promise.all([calendarSources(), currentCalendars()]);
  await forgetSources(Object.keys(states).filter((id) => !sources.some((source) => source.id === id)));
}
