// Follows each run to its end, however its page or this worker is stopped, and records it once.
import { browser } from 'wxt/browser';
import type { Commands } from '../../../core/extension/commands.js';
import { faultOf } from '../../../core/faults.js';
import { countRun } from '../../../core/habit/offers.js';
import { isCompleted, outcomeOf } from '../../../core/journal/entry.js';
import { dueAt, expiresAt, type RunRecord, withClaim, withSave } from '../../../core/runs/run-record.js';
import type { RunReport } from '../../../core/runs/run-report.js';
import { MINUTE } from '../../../core/time.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { learnFromWarmUp } from '../learning/from-actions.js';
import { countCompletedRun, currentCompanion } from '../settings/companion-state.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { exportsUsage, queueUsage } from '../usage/usage.js';
import { type Change, change, type Handlers, save, type Task, task } from '../work.js';
import { journalRun } from './journal.js';

/** A page's last message can arrive just after its lock is freed. */
const CLOSE_GRACE_MS = 400;

/** Those that the browser quit on. A start that was interrupted may have restored them already. */
export async function restoreUnrecordedRuns(): Promise<void> {
  const restored = (await local.get('unrecorded')).map((report) => ({
    id: report.id,
    report,
    hasEnded: true,
    detachedAt: 0,
  }));
  await session.update('runs', (runs) => (runs.length > 0 ? runs : restored));
}

export async function storeRuns(runs: RunRecord[]): Promise<void> {
  await session.set({ runs });
  if ((await currentPolicy()).isUnknown) return;
  const settings = await currentSettings();
  const reports = runs.flatMap(({ report, isRecorded }) => (report && !isRecorded ? report : []));
  const outcomes = reports.map((report) => ({ ...outcomeOf(report), exportAllowed: report.exportAllowed }));
  // On a full disk the copy in memory still serves.
  await local.set({ unrecorded: settings.journal || exportsUsage(settings) ? outcomes : [] }).catch(console.warn);
}

async function recordRun(report: RunReport): Promise<void> {
  const [settings, { isLocked, exportRegions }] = await Promise.all([currentSettings(), currentCompanion()]);
  if (isLocked) return;
  await journalRun(report, settings);
  if (exportRegions.length === 0 || report.exportAllowed) await queueUsage(report, settings);
  const isNewWarmUp = isCompleted(report) && (await countCompletedRun(report.id));
  // To fail here would record the run a second time.
  if (isNewWarmUp) await learnFromWarmUp(report.meetingId, settings).catch(console.warn);
  // A breath has no closing, so it takes no offer's turn.
  if (!isNewWarmUp || report.pace === 'breath') return;
  await local.update('completedRuns', countRun);
}

/** Records the runs that are over, and drops those that have expired. One that cannot be written is tried again. */
async function finishDueRuns(): Promise<void> {
  const [{ resume }, now] = [await currentSettings(), Date.now()];
  const remaining: RunRecord[] = [];
  for (const run of await session.get('runs')) {
    const { id, report, isRecorded, detachedAt = now } = run;
    const hasExpired = expiresAt(run, resume) <= now || detachedAt > now;
    if (dueAt(run, resume, now) > now && run.retryAt === undefined) {
      remaining.push(run);
      continue;
    }
    try {
      if (report && !isRecorded) await recordRun(report);
      if (!hasExpired) remaining.push({ ...run, isRecorded: true, retryAt: undefined, fault: undefined });
    } catch (error) {
      remaining.push({
        ...(hasExpired ? { id, report, detachedAt: 0 } : run),
        retryAt: now + MINUTE,
        fault: faultOf(error),
      });
    }
  }
  await storeRuns(remaining);
}

async function detachWhenClosed(lock: string): Promise<Change> {
  await navigator.locks.request(lock, () => undefined);
  const detachedAt = Date.now();
  await new Promise((resolve) => setTimeout(resolve, CLOSE_GRACE_MS));
  const openTabs = (await browser.tabs.query({})).map(({ id }) => `tab ${id}`);
  const detach = ({ place, ...run }: RunRecord): RunRecord => {
    const cannotReload = place?.startsWith('tab') && !openTabs.includes(place);
    return { ...run, detachedAt: run.detachedAt ?? detachedAt, place: cannotReload ? undefined : place };
  };
  return save(async () => storeRuns((await session.get('runs')).map((run) => (run.lock === lock ? detach(run) : run))));
}

/** Watches each page that shows a run, and finishes the runs that are over. */
export async function runTasks(): Promise<Task[]> {
  const runs = await session.get('runs');
  // Until the policy is known everything counts as off, and to record a run would be to drop it.
  if (runs.length === 0 || (await currentPolicy()).isUnknown) return [];
  const { resume } = await currentSettings();
  const locks = runs.flatMap(({ lock, detachedAt }) => (lock && detachedAt === undefined ? lock : []));
  const next = Math.min(...runs.map((run) => dueAt(run, resume, Date.now())));
  return [
    ...[...new Set(locks)].map((lock) => task(`watch ${lock}`, () => detachWhenClosed(lock))),
    ...(next < Infinity ? [task('finish runs', () => change(finishDueRuns), next)] : []),
  ];
}

export const runCommands = {
  saveRun: (run) => save(async () => storeRuns(withSave(await session.get('runs'), run, Date.now()))),

  claimRun: (id, viewer) =>
    save(async () => {
      const runs = await session.get('runs');
      await storeRuns(withClaim(runs, id, viewer));
      return runs.find((run) => run.id === id)?.opening;
    }),
} satisfies Partial<Handlers<Commands>>;
