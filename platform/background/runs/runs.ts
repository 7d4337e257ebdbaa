// Follows each run to its end, however its page or this worker is stopped, and records it once.
import { messageOf } from '../../../core/errors.js';
import type { Commands } from '../../../core/extension/commands.js';
import { outcomeOf } from '../../../core/journal/entry.js';
import { keptFor, mayGoOn } from '../../../core/extension/kept-rituals.js';
import { nextLook } from '../../../core/extension/next-look.js';
import { type OpenRuns, recordAt, type RunReport, withRun } from '../../../core/extension/open-runs.js';
import { RUNS_BEFORE_BRIEF_OFFER, RUNS_BEFORE_QUICK_OFFER } from '../../../core/settings/settings.js';
import { local, session } from '../../storage/areas.js';
import { countCompletedRun, currentCompanion } from '../settings/companion-state.js';
import { type Change, change, type Handlers, save, type Task, task } from '../work.js';
import { journalRun } from './journal.js';
import { changeKept, closeKept } from './kept-rituals.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { queueUsage } from '../usage/usage.js';
import { exportsUsage } from '../usage/usage-state.js';

/** A page's last message can arrive just after its lock is freed. */
const LAST_WORD_WITHIN = 400;

const openRuns = async (): Promise<OpenRuns> => (await session.get('runs')).runs;

async function saveRuns(runs: OpenRuns): Promise<void> {
  await session.set({ runs });
  // Outcomes go to disk too, in case the browser quits first. On a full disk the copy in memory still serves.
  if ((await currentPolicy()).isUnknown) return;
  const settings = await currentSettings();
  const unrecorded =
    settings.journal || exportsUsage(settings)
      ? Object.values(runs).map(({ report }) => ({ ...outcomeOf(report), exportAllowed: report.exportAllowed }))
      : [];
  await local.set({ unrecorded }).catch(console.warn);
}

async function record(report: RunReport): Promise<void> {
  const [settings, { isLocked, exportRegions }] = await Promise.all([currentSettings(), currentCompanion()]);
  if (isLocked) return;
  await journalRun(report, settings);
  if (exportRegions.length === 0 || report.exportAllowed) await queueUsage(report, settings);
  if (report.status !== 'complete' || !(await countCompletedRun(report.id))) return;

  const { completedRuns, briefRuns } = await local.get('completedRuns', 'briefRuns');
  if (completedRuns < RUNS_BEFORE_BRIEF_OFFER) await local.set({ completedRuns: completedRuns + 1 });
  if (report.pace === 'brief' && briefRuns < RUNS_BEFORE_QUICK_OFFER) await local.set({ briefRuns: briefRuns + 1 });
}

/** Records the runs that are over. One that cannot be written stays, and is tried again. */
async function settle(runs: OpenRuns): Promise<void> {
  const now = Date.now();
  // Until the policy is known everything counts as off, and to record a run would be to drop it.
  const { isUnknown } = await currentPolicy();
  const kept = await changeKept();
  const remaining: OpenRuns = {};
  let journalError = '';
  for (const [key, run] of Object.entries(runs)) {
    try {
      const isOver = !mayGoOn(kept, key, run.report.id) && (recordAt(run, now) ?? Infinity) <= now;
      if (isOver && !isUnknown) await record(run.report);
      else remaining[key] = run;
    } catch (error) {
      remaining[key] = { ...run, resumable: undefined };
      journalError = `${messageOf(error)} Your warm-up is held, and will be tried again.`;
    }
  }
  await saveRuns(remaining);
  await session.set({ journalError });
  const expiries = kept.flatMap((each) => (each.closedAt === undefined ? [] : each.closedAt + keptFor(each)));
  const next = nextLook(Object.values(remaining), kept, now);
  await session.set({ nextRunCheckAt: next === undefined ? null : Math.min(next, ...expiries) });
}

const changeRuns = (alter: (runs: OpenRuns) => OpenRuns): Change => change(async () => settle(alter(await openRuns())));

const settleRuns = (): Change => changeRuns((runs) => runs);

async function whenPageCloses(key: string): Promise<Change> {
  await navigator.locks.request(key, () => undefined);
  const closedAt = Date.now();
  await new Promise((resolve) => setTimeout(resolve, LAST_WORD_WITHIN));
  return change(async () => {
    await closeKept(key, closedAt);
    const runs = await openRuns();
    await settle(runs[key] ? { ...runs, [key]: { closedAt, ...runs[key] } } : runs);
  });
}

/** Watches each page that shows a ritual, and records the runs that are over. */
export async function runTasks(): Promise<Task[]> {
  const { runs, keptRituals, nextRunCheckAt } = await session.get('runs', 'keptRituals', 'nextRunCheckAt');
  const all = [...Object.entries(runs).map(([key, { closedAt }]) => ({ key, closedAt })), ...keptRituals];
  const open = new Set(all.filter(({ closedAt }) => closedAt === undefined).map(({ key }) => key));
  return [
    ...[...open].map((key) => task(`watch ${key}`, () => whenPageCloses(key))),
    ...(nextRunCheckAt === null ? [] : [task('record runs', settleRuns, nextRunCheckAt)]),
  ];
}

/** At each start of the worker: takes up runs that the browser quit on. */
export async function recoverRuns(): Promise<Change | void> {
  if ((await local.get('unrecorded')).unrecorded.length === 0) return;
  return change(async () => {
    const runs = await openRuns();
    const lost = (await local.get('unrecorded')).unrecorded.filter(
      ({ id }) => !Object.values(runs).some(({ report }) => report.id === id),
    );
    await settle(lost.reduce((sofar, report) => withRun(sofar, report.id, { report, closedAt: Date.now() }), runs));
  });
}

export const runCommands = {
  trackRun: ({ key, report, resumable }) => changeRuns((runs) => withRun(runs, key, { report, resumable })),

  keepRitual: (kept) =>
    save(async () => void (await changeKept((all) => [...all.filter(({ place }) => place !== kept.place), kept]))),

  dropRitual: (key) => save(async () => void (await changeKept((all) => all.filter((kept) => kept.key !== key)))),

  // Filed under its own id, so that "Start over" in the same page cannot displace it before it is written.
  endRun: (report) => changeRuns((runs) => withRun(runs, report.id, { report, closedAt: Date.now() })),

  forgetRun: (key) => changeRuns((runs) => Object.fromEntries(Object.entries(runs).filter(([other]) => other !== key))),

  async interruptedRun() {
    const now = Date.now();
    const { held = [] } = await navigator.locks.query();
    const waiting = Object.entries(await openRuns()).filter(
      ([key, run]) => run.resumable && (recordAt(run, now) ?? Infinity) > now && !held.some(({ name }) => name === key),
    );
    return waiting.map(([, run]) => run).sort((a, b) => b.report.startedAt.localeCompare(a.report.startedAt))[0]
      ?.resumable;
  },
} satisfies Partial<Handlers<Commands>>;
