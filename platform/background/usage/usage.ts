// Reports wait on disk until the firm's collector has answered for them.
import { userZone } from '../../../core/calendar/zone.js';
import type { Commands } from '../../../core/extension/commands.js';
import type { UsageStatus } from '../../../core/extension/overview.js';
import { hostPattern } from '../../../core/network/address.js';
import { SENT_FOR_USAGE } from '../../../core/network/data-kinds.js';
import type { Report } from '../../../core/ritual/report.js';
import type { Settings } from '../../../core/settings/settings.js';
import { heldReports, outboxFor, type UsageOutbox, withHeldSettled, withReport } from '../../../core/usage/outbox.js';
import { afterSending, dueAt, nextBatch } from '../../../core/usage/queue.js';
import { logsUrl, sendBatch } from '../../../core/usage/send.js';
import { databaseValues } from '../../storage/database.js';
import { isGranted } from '../settings/permissions.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change, type Handlers, type Task, task } from '../work.js';

export const exportsUsage = ({ usage, usageEndpoint }: Settings): boolean => usage && usageEndpoint !== '';

const usageOutbox = async ({ usageEndpoint }: Settings): Promise<UsageOutbox> =>
  outboxFor(usageEndpoint, await databaseValues.get('usage'));

export async function usageStatus(settings: Settings): Promise<UsageStatus | undefined> {
  if (!exportsUsage(settings)) return undefined;
  const outbox = await usageOutbox(settings);
  const { pending, sent, refused, dropped, health, lastRefusal, lastRefusalCode } = outbox.queue;
  return {
    waiting: pending.length,
    sent,
    refused,
    dropped,
    health,
    lastRefusal: lastRefusal ? { kind: 'refused', message: lastRefusal, ...lastRefusalCode } : undefined,
    latest: outbox.latest,
    held: heldReports(outbox).length,
  };
}

export async function queueUsage(report: Report, settings: Settings): Promise<void> {
  if (!exportsUsage(settings)) return;
  await databaseValues.set('usage', withReport(await usageOutbox(settings), report, Date.now(), userZone()));
}

/** Switching the export off withdraws what has not been sent. A policy that is faulty, or has not come, only holds it back. */
export async function dropWithdrawnUsage(): Promise<void> {
  const { isUnknown, problems } = await currentPolicy();
  const isOff = !(await currentSettings()).usage && !isUnknown && problems.length === 0;
  if (isOff) await databaseValues.delete('usage');
}

async function sendNextBatch(settings: Settings): Promise<Change | undefined> {
  const { queue, endpoint } = await usageOutbox(settings);
  const batch = nextBatch(queue, Date.now());
  if (batch.length === 0) return;
  const outcome = await sendBatch(logsUrl(endpoint), batch);
  return change(async () => {
    const saved = await databaseValues.get('usage');
    if (!saved) return;
    const outbox = outboxFor(endpoint, saved);
    await databaseValues.set('usage', {
      ...outbox,
      queue: afterSending(outbox.queue, batch, outcome, Date.now(), Math.random),
    });
  });
}

export async function usageTasks(): Promise<Task[]> {
  const settings = await currentSettings();
  if (!exportsUsage(settings) || !(await isGranted(hostPattern(logsUrl(settings.usageEndpoint)), SENT_FOR_USAGE)))
    return [];
  const due = dueAt((await usageOutbox(settings)).queue, Date.now());
  return due === undefined ? [] : [task('send usage', () => sendNextBatch(settings), due)];
}

export const usageCommands = {
  settleHeldUsage: (answer) =>
    change(async () => {
      await databaseValues.set('usage', withHeldSettled(await usageOutbox(await currentSettings()), answer));
    }),
} satisfies Partial<Handlers<Commands>>;
