import type { Commands, Opening, Send } from '../../core/extension/commands.js';
import type { Report } from '../../core/ritual/report.js';

/**
 * Keeps the worker told of one showing of the ritual. A closing popup cannot be relied on to send anything, so the
 * page holds a lock instead: the browser frees it however the page ends, even if the worker has restarted meanwhile.
 */
export class RunTracker {
  private readonly key = `run ${crypto.randomUUID()}`;
  private release?: () => void;
  private queue: Promise<unknown> = new Promise<void>((held) => {
    void navigator.locks.request(this.key, () => new Promise<void>((release) => ((this.release = release), held())));
  });

  constructor(
    private readonly send: Send<Commands>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** `resumable` is what another window needs to go on with the run. */
  track(report: Report, resumable?: Opening): void {
    this.inTurn(() => this.send('trackRun', { key: this.key, report, resumable }));
  }

  end(report: Report): void {
    this.inTurn(() => this.send('endRun', report));
  }

  close(): void {
    this.inTurn(() => this.release?.());
  }

  private inTurn(step: () => unknown): void {
    this.queue = this.queue.then(step).catch(this.onFailure);
  }
}
