import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { Host } from '../../../core/extension/host.js';
import type { Opening, RunReport } from '../../../core/extension/open-runs.js';
import type { NewIntention } from '../../../core/habit/intentions.js';
import type { Report } from '../../../core/ritual/report.js';
import type { WarmupAgent } from '../../warmup-agent/index.js';
import { INTERNALS } from '../../warmup-agent/internals.js';
import { RunTracker } from './run-tracker.js';
import { wholeReport } from './whole-report.js';

/** A ritual as it now stands. */
interface Shown {
  agent: WarmupAgent | undefined;
  opening: Opening;
  meeting: AgendaMeeting | undefined;
}

/** Makes what the worker is told of a run: the element's Report with its meeting and client, and its intention. */
export class RunReporter implements ReactiveController {
  tracker?: RunTracker;
  /** As a page closes the element abandons its run. The worker decides that instead, since it may be resumed. */
  private readonly onPageHide = (): void => (this.tracker = undefined);

  constructor(
    private readonly owner: ReactiveControllerHost & { host: Host },
    private readonly shown: () => Shown,
  ) {
    owner.addController(this);
  }

  hostConnected(): void {
    addEventListener('pagehide', this.onPageHide);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.onPageHide);
  }

  begin(onFailure: (error: unknown) => void): void {
    this.tracker = new RunTracker(this.owner.host, onFailure);
  }

  /** The answers go with it only if another window may go on with the run. */
  track(mayBeResumed: boolean): void {
    const { agent, opening } = this.shown();
    if (!agent) return;
    const snapshot = mayBeResumed ? agent.snapshot : undefined;
    this.tracker?.track(this.withContext(agent.report), snapshot ? { ...opening, snapshot } : undefined);
  }

  end(report: Report): void {
    this.tracker?.end(wholeReport(this.shown().agent, this.withContext(report)));
  }

  /** A breath has no intention of its own, but becomes the run of the one that it showed. */
  intention(): NewIntention | undefined {
    const { agent, meeting } = this.shown();
    if (!agent || !meeting) return undefined;
    const { id: runId, pace, answers } = agent[INTERNALS].takeScreen().run;
    const text = pace === 'breath' ? agent.intention : answers.intention;
    return text ? { meetingId: meeting.id, text, runId } : undefined;
  }

  private withContext(report: Report): RunReport {
    const { agent, opening, meeting } = this.shown();
    return {
      ...report,
      exportAllowed: agent?.exportAllowed,
      clientName: opening.handoff.clientName,
      meetingStart: meeting?.kind === 'client' && !meeting.practice ? meeting.start : undefined,
    };
  }
}
