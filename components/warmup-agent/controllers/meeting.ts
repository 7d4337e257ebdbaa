import { secondsOf } from '../../../core/ritual/breathing.js';
import { countdownLine, parseStart, untilNextChange, wouldRunPast } from '../../../core/ritual/countdown.js';
import { SECOND } from '../../../core/time.js';
import type { Controller, ControllerHost } from '../controller.js';
import type { View } from '../views/view.js';

/** Counts down to the meeting and, under `discreet`, clears a finished ritual when it starts. */
export default class MeetingController implements Controller {
  #start = NaN;
  /** Milliseconds until the start, as of this update. */
  #left = NaN;
  #concealedRunId?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ControllerHost) {}

  get #breathingMs(): number {
    return secondsOf(this.host.conversation.options) * SECOND;
  }

  hostUpdate(): void {
    const { element, conversation } = this.host;
    const { meetingStart } = conversation.context;
    this.stop();
    this.#start = parseStart(meetingStart);
    this.#left = this.#start - Date.now();
    if (Number.isNaN(this.#start)) {
      conversation.warnOnce(`warmup-agent: ignoring meeting-start="${meetingStart}"; expected an ISO instant.`);
    } else {
      this.#timer = setTimeout(() => element.requestUpdate(), untilNextChange(this.#left, this.#breathingMs));
    }
  }

  /** Not in `hostUpdate`, where the controllers before this one would miss the new run. */
  hostUpdated(): void {
    const { element, conversation, internals } = this.host;
    const { run } = conversation.state;
    // Someone who finishes late still gets to read the closing.
    const wasDoneInTime = run.state === 'TERMINAL_COMPLETE' && run.enteredAt < this.#start;
    if (!element.discreet || !wasDoneInTime || !(this.#left <= 0) || run.id === this.#concealedRunId) return;
    if (!internals.keepsClosing) return conversation.replace();
    this.#concealedRunId = run.id;
    conversation.send({ type: 'conceal' });
  }

  revise({ script, run, exercise, notes, subtitle }: View): Partial<View> | undefined {
    if (Number.isNaN(this.#left)) return undefined;
    const isDeciding = run.pace !== 'breath' && run.state.startsWith('BREATHING') && exercise?.status !== 'running';
    return {
      subtitle: countdownLine(script, this.#left) || subtitle,
      notes: isDeciding && wouldRunPast(this.#left, this.#breathingMs) ? [...notes, script.runsPast] : notes,
    };
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
