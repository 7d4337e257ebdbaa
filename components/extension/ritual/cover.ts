import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { startOf } from '../../../core/agenda/timing.js';
import type { ScreenState } from '../../../core/ritual/screen.js';
import { SECOND } from '../../../core/time.js';
import type { WarmupAgent } from '../../warmup-agent/index.js';
import type { TitleMask } from '../shared/title-mask.js';

const TIME_TO_READ = 8 * SECOND;

/** Hides a ritual at the moments when its advisor turns to a meeting, and may share the screen. */
export class Cover implements ReactiveController {
  /** Once true it stays so, lest earlier intentions appear by themselves. */
  mayBeSeen = false;
  private shown?: ScreenState;
  private meetingsBegun?: number;
  private timer?: ReturnType<typeof setTimeout>;
  /** A closing that the advisor uncovers again stays uncovered. */
  private hiddenRun?: string;

  constructor(
    host: ReactiveControllerHost,
    private readonly agent: () => WarmupAgent | undefined,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  follow({ isOn, mayBeShared, meetingsBegun }: TitleMask): void {
    this.mayBeSeen ||= isOn || mayBeShared;
    const words = [this.shown?.run.answers, this.shown?.drafts].flatMap((given) => Object.values({ ...given }));
    const holdsWords = [...words, this.agent()?.intention].some(Boolean);
    if (holdsWords && meetingsBegun !== this.meetingsBegun) this.agent()?.conceal();
    this.meetingsBegun = meetingsBegun;
  }

  onJoin(): void {
    this.agent()?.conceal();
  }

  /** A model's words arriving are a change too, so the time to read starts again from then. */
  onScreenChange(shown: ScreenState, meeting: AgendaMeeting | undefined): void {
    const { run, isConcealed = false } = (this.shown = shown);
    const isFinished = run.state === 'TERMINAL_COMPLETE';
    if (isFinished && isConcealed) this.hiddenRun = run.id;
    clearTimeout(this.timer);
    if (isFinished && run.id !== this.hiddenRun && meeting && startOf(meeting) <= run.enteredAt) {
      this.timer = setTimeout(() => this.agent()?.conceal(), TIME_TO_READ);
    }
  }
}
