import { isDown } from '../network/health.js';
import type { Report } from '../ritual/report.js';
import { afterSending, BATCH_LIMIT, dueAt, EMPTY_QUEUE, enqueue, nextBatch } from './queue.js';
import { sendBatch } from './send.js';
import type { UsageReport } from './usage-report.js';

/** Runs the queue in a page's memory, one request at a time. */
export class MemorySender {
  readonly #url: URL;
  readonly #warnings = new Set<string>();
  readonly #inFlight = new Set<UsageReport>();
  #queue = EMPTY_QUEUE;
  #timer?: ReturnType<typeof setTimeout>;
  #isLeaving = false;

  constructor(url: URL) {
    this.#url = url;
  }

  warnOnce(problem: string | undefined): void {
    if (!problem || this.#warnings.has(problem)) return;
    this.#warnings.add(problem);
    console.warn(`warmup-agent usage: ${problem}`);
  }

  add(report: Report): void {
    this.#queue = enqueue(this.#queue, report);
    if (this.#queue.dropped > 0) this.warnOnce('The queue is full, so the oldest Reports are dropped.');
    if (this.#isLeaving) this.#sendLastBatch();
    else this.#sendWhenDue();
  }

  /** The page is going, and nothing can wait. The element's last Report may come before or after this. */
  leave(): void {
    this.#isLeaving = true;
    this.#sendLastBatch();
  }

  /** The page is back, from the back/forward cache. */
  comeBack(): void {
    this.#isLeaving = false;
    this.#sendWhenDue();
  }

  /** Forgets what waits. A request that has left is let finish. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = EMPTY_QUEUE;
  }

  #sendWhenDue(): void {
    clearTimeout(this.#timer);
    const now = Date.now();
    const due = dueAt(this.#queue, now);
    if (due === undefined || this.#inFlight.size > 0) return;
    if (due > now) this.#timer = setTimeout(() => this.#sendWhenDue(), due - now);
    else void this.#deliver(nextBatch(this.#queue, now));
  }

  #sendLastBatch(): void {
    const batch = this.#queue.pending.filter((report) => !this.#inFlight.has(report)).slice(-BATCH_LIMIT);
    if (batch.length > 0) void this.#deliver(batch);
  }

  async #deliver(batch: UsageReport[]): Promise<void> {
    for (const report of batch) this.#inFlight.add(report);
    const outcome = await sendBatch(this.#url, batch);
    for (const report of batch) this.#inFlight.delete(report);

    const { refused } = this.#queue;
    const queue = (this.#queue = afterSending(this.#queue, batch, outcome, Date.now(), Math.random));
    if (queue.refused > refused) this.warnOnce(queue.lastRefusal);
    else if (isDown(queue.health)) this.warnOnce(queue.health.failure?.message);
    this.#sendWhenDue();
  }
}
