import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { CarriedIntention } from '../../../core/habit/intentions.js';
import { CLOSING_WAIT } from '../../../core/model/trial.js';
import { isOpen } from '../../../core/ritual/machine.js';
import { countsAsWarmUp, isBegun, type RitualState } from '../../../core/ritual/state.js';
import type { Opening } from '../../../core/runs/opening.js';
import type { RunContents } from '../../../core/runs/run-record.js';
import { runReportOf } from '../../../core/runs/run-report.js';
import { SECOND } from '../../../core/time.js';
import type { WarmupAgent } from '../../warmup-agent/index.js';
import type { ScreenContext } from '../shared/screen.js';

/** Each step is saved at once, and typing when it pauses or the page goes. */
const TYPING_PAUSE_MS = 2 * SECOND;
const MODEL_WAIT_MS = 2 * CLOSING_WAIT;

/** A ritual as it stands. */
export interface ShownRitual {
  agent: WarmupAgent;
  opening: Opening & { state: RitualState };
  meeting: AgendaMeeting | undefined;
  clientName: string | undefined;
  carried: CarriedIntention | undefined;
}

/** Tells the worker of the run that a ritual shows: its record, the nudge that it uses up, and its intention. */
export class RunReporter implements ReactiveController {
  private timer?: ReturnType<typeof setTimeout>;
  private hasSaved = false;
  private isPageGone = false;
  /** A welcome that is left counts as a run, unless the advisor was there for something else or has had their run. */
  private countsUntouched = true;

  constructor(
    private readonly view: ReactiveControllerHost & ScreenContext,
    private readonly shown: () => ShownRitual | undefined,
    private readonly onFailure: (error: unknown) => void,
  ) {
    view.addController(this);
  }

  hostConnected(): void {
    addEventListener('pagehide', this.onPageHide);
    addEventListener('click', this.onClick, { capture: true });
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.onPageHide);
    removeEventListener('click', this.onClick, { capture: true });
    this.save({ isTakenDown: true });
  }

  contents(): RunContents | undefined {
    const shown = this.shown();
    if (!shown) return undefined;
    const { agent, opening, meeting, clientName, carried } = shown;
    const { state } = opening;
    const isRun = !opening.meeting?.practice && (isBegun(state) || this.countsUntouched);
    const intentionSetAhead = this.view.overview.settings.answerHistory && carried?.clientName ? carried.text : '';
    const { report, exportAllowed } = agent;
    return {
      id: state.run.id,
      opening,
      report: isRun ? runReportOf(report, { state, meeting, clientName, exportAllowed, intentionSetAhead }) : undefined,
      hasEnded: !isOpen(state.run) && !awaitsModel(shown),
    };
  }

  save({ isTakenDown = false } = {}): void {
    clearTimeout(this.timer);
    const [run, shown] = [this.contents(), this.shown()];
    if (!run || !shown || this.isPageGone) return;
    // Nobody asked for that welcome.
    if (shown.opening.source === 'panel' && !isBegun(shown.opening.state) && !this.hasSaved) return;
    this.hasSaved = true;
    const { send, viewer: from } = this.view.host;
    send('saveRun', { ...run, from, ...(isTakenDown ? { hasEnded: true } : { to: from.place }) }).catch(this.onFailure);
    if (!isTakenDown && awaitsModel(shown)) this.timer = setTimeout(() => this.save(), MODEL_WAIT_MS);
  }

  onStateChange(before: RitualState, state: RitualState): void {
    if (this.isPageGone) return;
    if (before.run.id !== state.run.id) this.countsUntouched = false;
    if (stepOf(before) === stepOf(state)) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.save(), TYPING_PAUSE_MS);
    } else this.save();

    const hasBecome = (test: (each: RitualState) => boolean): boolean =>
      test(state) && (before.run.id !== state.run.id || !test(before));
    if (hasBecome(isWarmingUp)) this.useUpNudge();
    if (hasBecome(countsAsWarmUp) && this.view.overview.settings.carryIntention) this.carryIntention();
  }

  /** A breath has no intention of its own, but becomes the run of the one that it showed. */
  readonly carryIntention = (): void => {
    const { opening, meeting, clientName, carried } = this.shown() ?? {};
    if (!opening || !meeting) return;
    const { id: runId, pace, answers } = opening.state.run;
    const text = pace === 'breath' ? carried?.text : answers.intention;
    if (!text) return;
    this.view.host.send('carryIntentions', [{ meetingId: meeting.id, text, runId, clientName }]).catch(this.onFailure);
  };

  private useUpNudge(): void {
    const { agent, opening, meeting, carried } = this.shown() ?? {};
    if (!opening || (opening.meeting && !meeting)) return;
    // The notification is still to come, and will bring the intention that this breath kept back.
    if (opening.state.run.pace === 'breath' && carried && !agent?.intention && opening.source !== 'nudge') return;
    this.view.host.send('answerNudge', meeting?.id).catch(this.onFailure);
  }

  private readonly onClick = (): void => {
    if (!this.countsUntouched) return;
    this.countsUntouched = false;
    // By then a click that begins the run has been saved as that.
    this.timer = setTimeout(() => this.save());
  };

  /** The message also wakes the worker, to see the page go. The element abandons its run next, which is not saved. */
  private readonly onPageHide = (): void => {
    this.save();
    this.isPageGone = true;
  };
}

const stepOf = ({ run, isConcealed, written }: RitualState): string =>
  [run.id, run.state, isConcealed, !written].join();

/** A breath asks nothing, so it is a warm-up only once it has been breathed. */
const isWarmingUp = (state: RitualState): boolean =>
  state.run.pace === 'breath' ? countsAsWarmUp(state) : !['WELCOME', 'TERMINAL_DECLINED'].includes(state.run.state);

/** The journal keeps a model's prompt, reply and verdict, which can come a moment after the run has ended. */
function awaitsModel({ agent, opening: { state } }: ShownRitual): boolean {
  const isAsked = Boolean(agent.writer && agent.report.answers) && state.run.state === 'TERMINAL_COMPLETE';
  return isAsked && !state.written && Date.now() - state.run.enteredAt < MODEL_WAIT_MS;
}
