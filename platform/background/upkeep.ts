// What the worker does unasked, and the commands that change which calendars are read.
import { PARSE_AGAIN_AFTER } from '../../core/agenda/feeds.js';
import { graphPattern } from '../../core/calendar/graph/app.js';
import { userZone } from '../../core/calendar/zone.js';
import type { Commands } from '../../core/extension/commands.js';
import { FaultError } from '../../core/faults.js';
import { hostOfPattern } from '../../core/network/address.js';
import { MINUTE } from '../../core/time.js';
import { local, session } from '../storage/areas.js';
import { sealPlainSecrets } from '../storage/secrets.js';
import { forgetPages } from './calendars/calendar-pages.js';
import { openCalendarsAtStart } from './calendars/mending.js';
import { microsoftApp } from './calendars/microsoft-app.js';
import { isPageCalendar } from './calendars/page-sites.js';
import { askTabsToRead, registerSites } from './calendars/calendar-tabs.js';
import { earlyReadings } from './calendars/feeds.js';
import { signInWithMicrosoft } from './calendars/signing-in.js';
import { dispatch, replan } from './dispatcher.js';
import { releaseUnused, releasingHosts } from './hosts.js';
import { applyRetention, summariseJournal } from './runs/journal.js';
import { reloadPolicy } from './settings/policy.js';
import { forgetCalendars } from './calendars/readings.js';
import { currentSettings, saveSettings } from './settings/settings.js';
import { unsubscribe } from './calendars/subscribing.js';
import { subscriptionsInUse } from './calendars/subscriptions.js';
import { dropWithdrawnUsage } from './usage/usage.js';
import { change, type Handlers } from './work.js';

/** A page that never changes never reports, though the week ahead moves on and the laptop may travel. */
async function rereadOldPages(): Promise<void> {
  const { pages, timeZone } = await session.get('pages', 'timeZone');
  const isOld = Object.values(pages).some(({ readAt = 0 }) => Math.abs(Date.now() - readAt) > PARSE_AGAIN_AFTER);
  if (!isOld && timeZone === userZone()) return;
  await session.set({ timeZone: userZone() });
  await askTabsToRead();
}

/** Each of these chores may fail without costing the others. What the advisor must know, `update()` finds and tells. */
async function eachInTurn(...chores: (() => Promise<unknown>)[]): Promise<void> {
  for (const chore of chores) await chore().catch(console.warn);
}

async function readEarly(isWanted: Parameters<typeof earlyReadings>[0]): Promise<void> {
  await Promise.all((await earlyReadings(isWanted)).map(dispatch));
}

/** After an alarm, or when the advisor comes back to the computer. Only what is due is read. */
export const onWake = (): Promise<void> => eachInTurn(replan, rereadOldPages);

export async function onAlarm({ name }: { name: string }): Promise<void> {
  await onWake();
  if (name === 'upkeep') await dispatch(applyRetention());
}

async function forgetUnusedCalendars(): Promise<void> {
  const settings = await currentSettings();
  const feeds = (await subscriptionsInUse(settings)).map(({ id }) => id);
  await forgetCalendars((calendar) => (isPageCalendar(calendar) ? !settings.readPages : !feeds.includes(calendar)));
}

/** Brings everything into line with the settings and permissions as they now are. */
export const reconcile = (): Promise<void> =>
  eachInTurn(
    () => dispatch(change(forgetUnusedCalendars)),
    registerSites,
    askTabsToRead,
    () => dispatch(change(() => eachInTurn(sealPlainSecrets, summariseJournal, dropWithdrawnUsage))),
    () => dispatch(applyRetention()),
    () => readEarly((_, { health }) => health.failure?.kind === 'permission'),
  );

/** Once for each run of the browser, install or update: each of those empties the memory-backed storage. */
export async function reconcileOnce(): Promise<void> {
  await navigator.locks.request('first-reconcile', async () => {
    if ((await session.get('timeZone')).timeZone) return;
    await reconcile();
    await session.set({ timeZone: userZone() });
    await openCalendarsAtStart();
  });
}

export async function onPolicyChanged(): Promise<void> {
  if (await reloadPolicy()) await reconcile();
  else await replan();
}

async function changeAndReconcile(apply: () => Promise<void>): Promise<void> {
  await dispatch(change(apply));
  // Not awaited: a slow feed must not hold up the form.
  void reconcile();
}

export const upkeepCommands = {
  changeSettings: (settings) =>
    changeAndReconcile(async () => {
      await releasingHosts(() => saveSettings(settings));
      await session.set({ wasRepaired: false });
    }),

  async refresh() {
    await replan();
    await askTabsToRead('latest');
    await readEarly(
      ({ kind }, { health, triedAt = 0 }) => kind !== 'file' && !health.failure && Date.now() - triedAt > MINUTE,
    );
  },

  async refreshCalendars() {
    await askTabsToRead();
    await readEarly(() => true);
  },

  removeCalendar: (id) => changeAndReconcile(() => releasingHosts(() => unsubscribe(id))),

  forgetPages: (name) => change(() => forgetPages(name)),

  releaseHost: (pattern) => change(() => releaseUnused([pattern])),

  async signInWithMicrosoft() {
    const app = microsoftApp(await currentSettings());
    try {
      await releasingHosts(() => dispatch(signInWithMicrosoft()));
    } catch (error) {
      if (app) await dispatch(change(() => releaseUnused([graphPattern(app)])));
      throw error;
    }
  },

  addSite: (pattern) =>
    changeAndReconcile(async () => {
      if (!(await currentSettings()).readPages) throw new FaultError({ code: 'pages-off' });
      await local.set({ sites: [...new Set([...(await local.get('sites')).sites, pattern])] });
    }),

  removeSite: (pattern) =>
    changeAndReconcile(() =>
      releasingHosts(async () => {
        await local.set({ sites: (await local.get('sites')).sites.filter((site) => site !== pattern) });
        await forgetPages(hostOfPattern(pattern));
      }),
    ),
} satisfies Partial<Handlers<Commands>>;
