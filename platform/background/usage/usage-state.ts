import type { UsageStatus } from '../../../core/extension/overview.js';
import type { Settings } from '../../../core/settings/settings.js';
import { heldReports, outboxFor, type UsageOutbox } from '../../../core/usage/outbox.js';
import { single } from '../../storage/database.js';

export const exportsUsage = ({ usage, usageEndpoint }: Settings): boolean => usage && usageEndpoint !== '';

export const usageOutbox = async ({ usageEndpoint }: Settings): Promise<UsageOutbox> =>
  outboxFor(usageEndpoint, await single.get('usage'));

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
