import { type CalendarStatus } from '../../../core/agenda/calendar-state.js';
import type { HostUse } from '../../../core/network/data-kinds.js';
import type { Settings } from '../../../core/settings/settings.js';
import { savedSubscriptions } from '../../storage/subscriptions.js';
import type { Faults } from '../faults.js';
import { currentSettings } from '../settings/settings.js';
import { accountSources } from './account/source.js';
import { addressSources } from './address/source.js';
import { fileSources } from './file/source.js';
import { pageSources } from './page/source.js';
import type { CalendarSource, ListSources } from './source.js';
import { currentCalendars, forgetSources } from './store.js';

const KINDS: ListSources[] = [pageSources, addressSources, fileSources, accountSources];

/** With `faults`, saved calendars that cannot be listed are reported and left out. Without, that throws. */
export async function calendarSources(settings: Settings, faults?: Faults): Promise<CalendarSource[]> {
  const saved = await (faults?.tryOr('subscriptions-unreadable', savedSubscriptions, []) ?? savedSubscriptions());
  return (await Promise.all(KINDS.map(async (list) => list(settings, saved)))).flat();
}

export async function findSource(id: string): Promise<CalendarSource | undefined> {
  return (await calendarSources(await currentSettings())).find((source) => source.id === id);
}

export const calendarHosts = async (settings: Settings): Promise<HostUse[]> =>
  (await calendarSources(settings)).flatMap(({ hosts }) => hosts);

export async function calendarStatuses(settings: Settings, now: number, faults: Faults): Promise<CalendarStatus[]> {
  const [sources, { states }] = await Promise.all([calendarSources(settings, faults), currentCalendars(settings)]);
  const statuses = await Promise.all(
    sources.map((source) =>
      faults.tryOr('tabs-unreadable', async () => source.status(states[source.id] ?? {}, now), undefined),
    ),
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
  const settings = await currentSettings();
  const [sources, { states }] = await Promise.all([calendarSources(settings), currentCalendars(settings)]);
  await forgetSources(Object.keys(states).filter((id) => !sources.some((source) => source.id === id)));
}
