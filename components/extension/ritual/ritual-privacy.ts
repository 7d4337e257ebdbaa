import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { eventsOn, reasonsToHide } from '../../../core/agenda/masking.js';
import { restOfDay, startOf } from '../../../core/agenda/timing.js';
import { userZone } from '../../../core/calendar/zone.js';
import { hasWords, type RitualState } from '../../../core/ritual/state.js';
import type { Opening } from '../../../core/runs/opening.js';
import { SECOND } from '../../../core/time.js';
import type { WarmupAgent } from '../../warmup-agent/index.js';
import type { ScreenContext } from '../shared/screen.js';

const TIME_TO_READ = 8 * SECOND;

/** Decides when a ritual shows its own meeting's details, and covers it when the advisor turns to a meeting. */
export class RitualPrivacy implements ReactiveController {
  /** The reasons to hide that stood when the advisor asked for the details. Absent until they do. */
  shownDespite?: string[];
  private reasons?: string[];
  private isAnotherMeetingOn = false;
  private state?: RitualState;
  private timer?: ReturnType<typeof setTimeout>;
  /** A closing that the advisor uncovers again stays uncovered. */
  private coveredRunId?: string;

  constructor(
    private readonly screen: ReactiveControllerHost & ScreenContext,
    private readonly agent: () => WarmupAgent | undefined,
  ) {
    screen.addController(this);
  }

  get isCovered(): boolean {
    return this.state?.isConcealed ?? false;
  }

  /** Whether the meeting's title, client, intention and "Last time" may be drawn. */
  get showsDetails(): boolean {
    const { shownDespite, reasons = [] } = this;
    if (this.isCovered) return false;
    return !this.screen.masked || (shownDespite !== undefined && reasons.every((each) => shownDespite.includes(each)));
  }

  readonly showDetails = (): void => {
    this.shownDespite = this.reasons;
    this.screen.requestUpdate();
  };

  /** The toolbar's popup opens on whichever meeting is next, so nobody has asked for that one. */
  onOpened({ source, state, shownDespite }: Opening, isResumed: boolean): void {
    this.state = state;
    if (!isResumed) this.shownDespite = shownDespite;
    if (!state && source !== 'popup') this.onChosen();
  }

  /** The advisor chose this meeting's warm-up, which asks for its details unless someone else may be watching. */
  onChosen(): void {
    if (!this.isAnotherMeetingOn) this.showDetails();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  /** Call it before each update. A warm-up for no meeting is taken to be for the next one. */
  follow(meeting: AgendaMeeting | undefined): void {
    const { overview, maskChoice, now } = this.screen;
    const ownId = (meeting ?? restOfDay(overview.meetings, now, userZone()).next)?.id;
    const on = eventsOn(overview.meetings, now, ownId);
    const reasons = reasonsToHide(on, maskChoice);
    const before = this.reasons ?? reasons;
    if (this.holdsWords && reasons.some((each) => !before.includes(each))) this.agent()?.conceal();
    this.reasons = reasons;
    this.isAnotherMeetingOn = on.some(({ id }) => id !== ownId);
  }

  /** A model's words arriving are a change too, so the time to read starts again from then. */
  onStateChange(state: RitualState, meeting: AgendaMeeting | undefined): void {
    const { run, isConcealed } = (this.state = state);
    const isFinished = run.state === 'TERMINAL_COMPLETE';
    if (isFinished && isConcealed) this.coveredRunId = run.id;
    clearTimeout(this.timer);
    if (isFinished && run.id !== this.coveredRunId && meeting && startOf(meeting) <= run.enteredAt) {
      this.timer = setTimeout(() => this.agent()?.conceal(), TIME_TO_READ);
    }
  }

  private get holdsWords(): boolean {
    return (this.state !== undefined && hasWords(this.state)) || Boolean(this.agent()?.intention);
  }
}
