import { parseStart, untilNextChange } from '../../../../core/ritual/countdown.js';
import { dueLine, isNewlyDue, readLeadMinutes, type Timing } from '../../../../core/ritual/due.js';
import { SECOND } from '../../../../core/time.js';
import type { Controller, ControllerHost } from '../../controller.js';
import { emit } from '../../events.js';
import { isComposing } from '../../keys.js';
import { addStyles } from '../../styles/index.js';
import type { View } from '../../views/view.js';
import { focusedElement, hidePanel, isShowing, showPanel } from './panel.js';
import { launcherStyles } from './styles.js';
import { launcher } from './view.js';

/** Timers stand still while a laptop sleeps, so the wall clock is read at least this often. */
const LONGEST_WAIT_MS = 5 * SECOND;

/** Shows the element as a pill that lights up before the meeting, and opens the ritual over the page. */
export default class LauncherController implements Controller {
  readonly #announcedStarts: number[] = [];
  #timing!: Timing;
  #timer?: ReturnType<typeof setTimeout>;
  #wasOpen = false;
  #opener?: HTMLElement;

  constructor(private readonly host: ControllerHost) {
    addStyles(host.element.renderRoot, launcherStyles);
  }

  get #isOpen(): boolean {
    return !!this.host.internals.isOpen;
  }

  get #panel(): HTMLDialogElement {
    return this.host.element.renderRoot.querySelector('.panel') as HTMLDialogElement;
  }

  get #pill(): HTMLElement {
    return this.host.element.renderRoot.querySelector('.pill') as HTMLElement;
  }

  hostConnected(): void {
    addEventListener('keydown', this.#onKeydown, true);
    addEventListener('resize', this.#place);
  }

  hostUpdate(): void {
    const { element, conversation } = this.host;
    const [now, start] = [Date.now(), parseStart(conversation.context.meetingStart)];
    this.#timing = { now, start, leadMinutes: readLeadMinutes(element.leadMinutes, conversation.warnOnce) };
    clearTimeout(this.#timer);
    if (start) this.#timer = setTimeout(this.#update, Math.min(untilNextChange(start - now, 0), LONGEST_WAIT_MS));

    if (this.#isOpen) return;
    if (this.#wasOpen) this.#close();
    // Nobody is following the breath, so it must not count as done. It waits at "Begin breathing".
    if (conversation.clock.exercise?.status === 'running') conversation.clock.reset();
  }

  revise(view: View): Partial<View> {
    const isOpen = this.#isOpen;
    const countdown = this.host.language.isLoading ? '' : dueLine(view.script, this.#timing);
    const state = { isOpen, countdown, setOpen: this.#setOpen };
    return {
      launcher: (ritual) => launcher(view, state, ritual),
      // A closed ritual is silent, and has none of its words in the page.
      state: isOpen ? view.state : { ...view.state, isConcealed: true },
    };
  }

  hostUpdated(): void {
    if (this.#isOpen && !this.#wasOpen) this.#open();
    // A move within the page takes it out of the top layer.
    else if (this.#isOpen && !isShowing(this.#panel)) this.#place();
    if (isNewlyDue(this.#timing, this.#announcedStarts)) this.#announce();
  }

  stop(): void {
    clearTimeout(this.#timer);
    removeEventListener('keydown', this.#onKeydown, true);
    removeEventListener('resize', this.#place);
    this.host.internals.isOpen = this.#wasOpen = false;
  }

  #open(): void {
    const { conversation, internals } = this.host;
    this.#wasOpen = true;
    this.#opener = focusedElement();
    this.#place();
    internals.focusNext();
    // Lydia said "Come back when you're ready", and they have.
    if (conversation.state.run.state === 'TERMINAL_DECLINED') conversation.replace();
  }

  #close(): void {
    const hadFocus = this.#panel.matches(':focus-within') || !focusedElement();
    this.#wasOpen = false;
    hidePanel(this.#panel);
    if (!hadFocus) return;
    // The pill keeps the focus if the opener can no longer take it.
    for (const target of [this.#pill, this.#opener]) target?.focus({ preventScroll: true });
  }

  #announce(): void {
    const { meetingStart, reference } = this.host.conversation.context;
    this.#announcedStarts.push(this.#timing.start);
    emit(this.host.element, 'warmup-due', { meetingStart, ...(reference && { reference }) });
  }

  readonly #update = (): void => this.host.element.requestUpdate();

  readonly #place = (): void => {
    if (this.#wasOpen) showPanel(this.#panel, this.#pill);
  };

  readonly #setOpen = (isOpen: boolean): void => {
    this.host.internals.isOpen = isOpen;
    this.#update();
  };

  readonly #onKeydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || isComposing(event) || !this.#isOpen) return;
    // Pressed in the ritual, it must not also close a dialog of the host's around it.
    if (this.#panel.matches(':focus-within') || this.#pill.matches(':focus')) {
      event.preventDefault();
      event.stopPropagation();
    }
    this.#setOpen(false);
  };
}
