// The commands that reach across features, and what must follow a change of settings, policy or permissions.
import { pageIdOf, pageNameOf } from '../../core/extension/calendar-hosts.js';
import type { Commands } from '../../core/extension/commands.js';
import { FaultError } from '../../core/faults.js';
import { dismissNotices, local } from '../storage/local.js';
import { askTabsToRead, registerSites } from './calendars/page/tabs.js';
import { earlyReadings } from './calendars/readings.js';
import { forgetUnusedCalendars, removeCalendar } from './calendars/sources.js';
import { dispatch, replan } from './dispatcher.js';
import { releaseUnused, releasingHosts } from './hosts.js';
import { showMenuItem } from './nudges/panel.js';
import { applyRetention, deleteAnswers, withAnswersLock } from './runs/journal-deleting.js';
import { summariseJournal } from './runs/journal-summary.js';
import { currentPolicy, reloadPolicy } from './settings/policy.js';
import { allowedChange, currentSettings, saveSettings } from './settings/settings.js';
import { dropWithdrawnUsage } from './usage/usage.js';
import { change, type Handlers, save } from './work.js';

/** One that fails does not stop the others. The next overview reports any lasting failure. */
async function eachInTurn(...steps: (() => Promise<unknown>)[]): Promise<void> {
  for (const step of steps) await step().catch(console.warn);
}

async function readEarly(reason: Parameters<typeof earlyReadings>[0]): Promise<void> {
  await Promise.all((await earlyReadings(reason)).map(dispatch));
}

/** Brings everything into line with the settings and permissions as they now are. */
export const reconcile = (): Promise<void> =>
  eachInTurn(
    () => dispatch(change(forgetUnusedCalendars)),
    registerSites,
    askTabsToRead,
    () => dispatch(change(() => eachInTurn(showMenuItem, summariseJournal, dropWithdrawnUsage))),
    () => dispatch(applyRetention()),
    () => readEarly('permission'),
  );

export async function followPolicy(): Promise<void> {
  if (await dispatch(reloadPolicy())) await reconcile();
}

/** Waits for the browser's answer, however slow, if it has given none. */
export async function askAgainForPolicy(): Promise<void> {
  if ((await currentPolicy()).isUnknown) await followPolicy();
}

async function changeAndReconcile(apply: () => Promise<void>): Promise<void> {
  await dispatch(change(apply));
  // Not awaited: a slow feed must not hold up the form.
  void reconcile();
}

export const upkeepCommands = {
  changeSettings: (input) =>
    changeAndReconcile(async () => {
      const settings = await allowedChange(input);
      const store = (): Promise<void> => releasingHosts(() => saveSettings(settings));
      const deletes = settings.answerHistory === false && (await currentSettings()).answerHistory;
      // Deleting comes first, so that the switch never reads as off while answers are left.
      await (deletes ? withAnswersLock(() => deleteAnswers().then(store)) : store());
      await dismissNotices('storage-repaired', 'settings-lost');
    }),

  dismissNotice: (notice) => change(() => dismissNotices(notice)),

  async refresh() {
    await replan();
    await askTabsToRead('latest');
    await readEarly('page-opened');
  },

  refreshCalendars: () => readEarly('asked'),

  removeCalendar: (id) => changeAndReconcile(() => releasingHosts(() => removeCalendar(id))),

  releaseHost: (pattern) => save(() => releaseUnused([pattern])),

  addSite: (pattern) =>
    changeAndReconcile(async () => {
      if (!(await currentSettings()).readPages) throw new FaultError({ code: 'pages-off' });
      await local.update('sites', (sites) => [...new Set([...sites, pattern])]);
    }),

  removeSite: (pattern) =>
    changeAndReconcile(() =>
      releasingHosts(async () => {
        await removeCalendar(pageIdOf(pageNameOf(new URL(pattern))));
        await local.update('sites', (sites) => sites.filter((site) => site !== pattern));
      }),
    ),
} satisfies Partial<Handlers<Commands>>;
