// A Report stays in `pending` until the collector has answered for it, so a worker may be stopped between any two
// steps. The worst that follows is a duplicate, which the collector can tell by its id.
import { retryDelay } from '../network/backoff.js';
import { afterFailure, type Failure, HEALTHY, type Health } from '../network/health.js';
import type { Report } from '../ritual/report.js';
import { MINUTE, SECOND } from '../time.js';
import type { Outcome } from './outcome.js';
import { isSameReport, toUsageReport, type UsageReport } from './usage-report.js';

/** Plain JSON. Every Report enqueued is in `pending` or in exactly one of the counts. */
export interface UsageQueue {
  version: 1;
  /** Oldest first. */
  pending: UsageReport[];
  health: Health;
  /** From a failure until a success: the failures in a row, when the last was, and when to try again. */
  wait?: { failures: number; since: number; until: number };
  sent: number;
  refused: number;
  /** Pushed out by newer Reports when the queue was full. */
  dropped: number;
  /** Why Reports were last refused, for a person. It may quote the collector. */
  lastRefusal?: string;
  /** The same, for a screen in another language. */
  lastRefusalCode?: Pick<Failure, 'kind' | 'values'>;
}

export const QUEUE_LIMIT = 10_000;
/** Two batches must fit in the 64 KiB that a browser lets outlive a page. */
export const BATCH_LIMIT = 50;

const BACKOFF = { first: SECOND, longest: 5 * MINUTE };
/** Keeps a firm's browsers from all retrying together. It only adds, so a retry is never earlier than asked. */
const JITTER = 0.5;

export const EMPTY_QUEUE: UsageQueue = { version: 1, pending: [], health: HEALTHY, sent: 0, refused: 0, dropped: 0 };

/** Adds what may be sent of a Report, unless it is already waiting. Throws naming the field if it is no Report. */
export function enqueue(queue: UsageQueue, report: Report): UsageQueue {
  const added = toUsageReport(report);
  if (queue.pending.some((waiting) => isSameReport(waiting, added))) return queue;
  const excess = Math.max(0, queue.pending.length + 1 - QUEUE_LIMIT);
  return { ...queue, pending: queue.pending.slice(excess).concat(added), dropped: queue.dropped + excess };
}

/** When to send next: `now` or later, or undefined if nothing waits. A clock set back does not lengthen the wait. */
export function dueAt({ pending, wait }: UsageQueue, now: number): number | undefined {
  if (pending.length === 0) return undefined;
  return wait && now >= wait.since ? Math.max(now, wait.until) : now;
}

/** The Reports to send now; none if the queue is empty or must wait. */
export const nextBatch = (queue: UsageQueue, now: number): UsageReport[] =>
  dueAt(queue, now) === now ? queue.pending.slice(0, BATCH_LIMIT) : [];

/** Takes a batch out and counts it. A Report pushed out while in flight stays counted as dropped. */
function settle(queue: UsageQueue, batch: readonly UsageReport[], rejected: number, cause?: Failure): UsageQueue {
  const pending = queue.pending.filter((waiting) => !batch.some((report) => isSameReport(report, waiting)));
  const settled = queue.pending.length - pending.length;
  const refused = Math.min(rejected, settled);
  return {
    ...queue,
    pending,
    sent: queue.sent + settled - refused,
    refused: queue.refused + refused,
    ...(cause && { lastRefusal: cause.message, lastRefusalCode: { kind: cause.kind, values: cause.values } }),
  };
}

/** Give it the queue as it is now, not as it was when the batch left: Reports may have come in since. */
export function afterSending(
  queue: UsageQueue,
  batch: readonly UsageReport[],
  outcome: Outcome,
  now: number,
  random: () => number,
): UsageQueue {
  if (outcome.status === 'accepted') {
    return { ...settle(queue, batch, outcome.rejected, outcome.failure), health: HEALTHY, wait: undefined };
  }
  const health = afterFailure(queue.health, { ...outcome.failure, isFinal: outcome.status === 'refused' }, now);
  const failures = (queue.wait?.failures ?? 0) + 1;
  const jitter = (): number => Math.ceil(retryDelay(BACKOFF, failures) * JITTER * random());
  const delay = outcome.status === 'retry' ? retryDelay(BACKOFF, failures, outcome.waitMs) + jitter() : 0;
  const wait = { failures, since: now, until: Math.max(now + delay, health.downUntil ?? 0) };
  const rest = outcome.status === 'retry' ? queue : settle(queue, batch, batch.length, outcome.failure);
  return { ...rest, health, wait };
}
