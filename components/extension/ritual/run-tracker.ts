import type { Host } from '../../../core/extension/host.js';
import type { Opening, RunReport } from '../../../core/extension/open-runs.js';

/**
 * Keeps the worker told of one showing of the ritual. A closing popup cannot be relied on to send anything, so the
 * page holds a lock instead: the browser frees it however the page ends, even if the worker has restarted meanwhile.
 */
export class RunTracker {
  private readonly key = `run ${crypto.randomUUID()}`;
  private release?: () => void;
  private readonly replies: Promise<unknown>[] = [];
  private queue: Promise<unknown> = new Promise<void>((held) => {
    void navigator.locks.request(this.key, () => new Promise<void>((release) => ((this.release = release), held())));
  });

  /** A worker that sleeps would not see the lock go until its next alarm, and the ritual would be kept until then. */
  private readonly wakeWorker = (): void => void this.host.send('refresh').catch(() => undefined);

  constructor(
    private readonly host: Pick<Host, 'send' | 'place'>,
    private readonly onFailure: (error: unknown) => void,
  ) {
    addEventListener('pagehide', this.wakeWorker);
  }

  /** `resumable` is what another window needs to go on with the run. */
  track(report: RunReport, resumable?: Opening): void {
    this.inTurn(() => this.post(this.host.send('trackRun', { key: this.key, report, resumable })));
  }

  /** Later news waits for the Report, so that a new run cannot displace it. */
  end(report: Promise<RunReport>): void {
    this.inTurn(async () => this.post(this.host.send('endRun', await report)));
  }

  /** What a reload of the page is to bring back. */
  keep(opening: Opening): void {
    this.inTurn(() => this.post(this.host.send('keepRitual', { key: this.key, place: this.host.place, opening })));
  }

  forget(): void {
    this.inTurn(() => this.post(this.host.send('forgetRun', this.key)));
  }

  close(): void {
    removeEventListener('pagehide', this.wakeWorker);
    this.inTurn(() => this.post(this.host.send('dropRitual', this.key)));
    this.inTurn(() => Promise.all(this.replies).then(this.release));
  }

  /** The next news does not wait for this reply: if the worker is busy, it would be lost when the page closes. */
  private post(reply: Promise<unknown>): void {
    this.replies.push(reply.catch(this.onFailure));
  }

  private inTurn(step: () => unknown): void {
    this.queue = this.queue.then(step).catch(this.onFailure);
  }
}
