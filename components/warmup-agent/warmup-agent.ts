import {
  LitElement,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Writer } from '../../core/model/writers/writer.js';
import type { Pattern } from '../../core/ritual/breathing.js';
import { sayable } from '../../core/ritual/context.js';
import { DEFAULT_ROUNDS, type Display, type Pace, type Phrasing, type Theme } from '../../core/ritual/options.js';
import type { Report } from '../../core/ritual/report.js';
import { isInProgress, parseSnapshot, type Run } from '../../core/ritual/run.js';
import type { Script } from '../../core/ritual/script.js';
import { draftOf, fieldOf, withoutCrisisWords } from '../../core/ritual/state.js';
import { holdOn } from '../../core/ritual/step.js';
import { Conversation } from './conversation.js';
import { ignoreDoublePresses } from './double-press.js';
import { emit } from './events.js';
import { Flow, focusNext } from './follow-flow.js';
import { INTERNALS, type Internals } from './internals.js';
import { isInSlot } from './keys.js';
import { LazyControllers } from './lazy-controllers.js';
import { addLanguage, PageLanguage } from './page-language.js';
import { rehearse } from './rehearse.js';
import { drawRing } from './ring.js';
import { styles } from './styles/index.js';
import { frame } from './views/frame.js';
import { type Actions, type View, withCrisisMessage } from './views/view.js';

// The next client may have the same value as the last, so to set it again counts.
const CLIENT_DETAIL: PropertyDeclaration = { hasChanged: () => true };
// Some frameworks write a false switch as the attribute "false".
const SWITCH: PropertyDeclaration = { converter: (value) => value !== null && value !== 'false' };

/**
 * A short ritual for the minutes before a client meeting. With no attributes it stores nothing and shares nothing.
 * It speaks the language of the nearest `lang`: English, French or Spanish.
 *
 * @tagname warmup-agent
 *
 * @attr {string} client-name - Takes the place of "your client" in the closing. To change or remove it restarts the ritual.
 * @attr {string} reference - The host's own record id, echoed in a run's events. A change restarts the ritual.
 * @attr {string} meeting-title - The kind of meeting that it names is offered as a hint at the first question.
 * @attr {string} meeting-start - An ISO instant, to count down to.
 * @attr {'inline' | 'launcher'} display - `launcher` is a pill that opens the ritual over the page.
 * @attr {number} lead-minutes - How long before `meeting-start` a launcher lights up; five by default.
 * @attr {'full' | 'brief' | 'quick' | 'breath'} pace - `brief` has fewer words, `quick` one screen, `breath` one round.
 * @attr {string} intention - Shown under the ring at the `breath` pace.
 * @attr {'verbatim' | 'natural'} phrasing - `natural` fits the answers to the closing's sentences.
 * @attr {'auto' | 'light' | 'dark'} theme - `auto` follows the device.
 * @attr {'4-7-8' | '4-6' | 'box' | 'sigh'} pattern - The breathing pattern.
 * @attr {number} rounds - One to four for 4-7-8, up to ten for the others; three by default.
 * @attr {boolean} sound - Plays a soft cue at each phase of the breathing.
 * @attr {boolean} spoken - Says each phase aloud, with an on-device voice only.
 * @attr {boolean} discreet - Escape hides the conversation, and a finished ritual clears when the meeting starts.
 * @attr {boolean} share-answers - Puts the answers in the Report, and says so in the welcome.
 *
 * @fires {CustomEvent<StartDetail>} warmup-start - At the advisor's first action.
 * @fires {CustomEvent<StageDetail>} warmup-stage - At each state's exit.
 * @fires {CustomEvent<Report>} warmup-end - Once a run, with its Report.
 * @fires {CustomEvent<ClosingDetail>} warmup-closing - With a writer and `share-answers`: the prompt, reply and verdict.
 * @fires {CustomEvent<DueDetail>} warmup-due - Once a meeting, when a launcher lights up for it.
 * @fires {CustomEvent<PreferenceDetail>} warmup-preference - When the advisor switches sound on or off.
 *
 * @slot actions - At the end of the header.
 * @slot status - In the header, in place of the countdown.
 * @slot intention - Under the ring, in place of the intention.
 * @slot finish - In place of "Start over" at the closing, and under the controls after "Not right now" and at the `breath` pace.
 * @slot context - A strip under the header.
 * @slot after - Below the closing, and shown only with it.
 *
 * @csspart frame - The whole element.
 * @csspart header - The line with the name and the countdown.
 * @csspart avatar - The orb, or a firm's picture.
 * @csspart message - One of Lydia's messages.
 * @csspart answer - One of the advisor's answers.
 * @csspart hint - An example that can be tapped.
 * @csspart controls - The bar of controls at the bottom.
 * @csspart input - The text box.
 * @csspart button - Each button in that bar.
 * @csspart breathing - The ring with its words.
 * @csspart ring - The ring in it.
 * @csspart closing - The closing card.
 * @csspart banner - The line under it.
 * @csspart launcher - A launcher's pill.
 * @csspart panel - The panel or sheet that it opens.
 *
 * @cssprop --warmup-brand - One colour for the buttons, ring, avatar and closing card. The others override it.
 * @cssprop --warmup-background - The page behind the conversation.
 * @cssprop --warmup-surface - The hints, in the dark theme.
 * @cssprop --warmup-text - Lydia's words.
 * @cssprop --warmup-muted - Earlier messages and notes.
 * @cssprop --warmup-border - Rules and outlines.
 * @cssprop --warmup-accent - Buttons, the ring and focus.
 * @cssprop --warmup-on-accent - Text on the accent.
 * @cssprop --warmup-card-start - The teal end of the closing card.
 * @cssprop --warmup-card-end - The navy end of the closing card.
 * @cssprop --warmup-on-card - Text on the closing card.
 * @cssprop --warmup-font - Messages and controls.
 * @cssprop --warmup-display-font - Questions, the count and the closing.
 * @cssprop --warmup-radius - Corners of controls and of the closing card.
 */
export class WarmupAgent extends LitElement {
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    clientName: { attribute: 'client-name' },
    reference: {},
    meetingTitle: { ...CLIENT_DETAIL, attribute: 'meeting-title' },
    meetingStart: { ...CLIENT_DETAIL, attribute: 'meeting-start' },
    // Reflected, because the element's size depends on it.
    display: { reflect: true, useDefault: true },
    leadMinutes: { attribute: 'lead-minutes', converter: (value) => Number(value) || value },
    pace: {},
    intention: CLIENT_DETAIL,
    phrasing: {},
    theme: {},
    pattern: {},
    rounds: { converter: (value) => Number(value) || value },
    sound: SWITCH,
    spoken: SWITCH,
    discreet: SWITCH,
    shareAnswers: { ...SWITCH, attribute: 'share-answers' },
    recentIntentions: { ...CLIENT_DETAIL, attribute: false },
    pinnedIntentions: { attribute: false },
    sharingNote: { attribute: false },
    writer: { attribute: false },
    companion: { attribute: false },
    // Listed so that a value assigned before the element was defined does not hide the getter.
    exportAllowed: { attribute: false, noAccessor: true },
  };

  /** Gives every element a script for one more language, or in place of a built-in one. */
  static addLanguage(script: Script): void {
    addLanguage(script);
  }

  declare clientName: string | null | undefined;
  declare reference: string | null | undefined;
  declare meetingTitle: string | null | undefined;
  declare meetingStart: string | null | undefined;
  declare display: Display;
  declare leadMinutes: number | null | undefined;
  declare pace: Pace;
  declare intention: string | null | undefined;
  declare phrasing: Phrasing;
  declare theme: Theme;
  declare pattern: Pattern;
  declare rounds: number;
  declare sound: boolean;
  declare spoken: boolean;
  declare discreet: boolean;
  declare shareAnswers: boolean;
  /** Extra hints at the second question; the first five are shown. */
  declare recentIntentions: string[];
  /** The advisor's own intentions, up to five, which come first among the hints. */
  declare pinnedIntentions: string[];
  /** Replaces the sentence by which the welcome says that answers are shared. */
  declare sharingNote: string;
  /** Writes the body of the closing. See `warmup-agent/model`. */
  declare writer: Writer | null | undefined;
  /** A firm's definition, whole or in part. See `warmup-agent/companion`. */
  declare companion: object | null | undefined;

  /** @internal */
  readonly [INTERNALS]: Internals = {
    takeState: () => structuredClone(withoutCrisisWords(this.#conversation.state)),
    restoreState: (state) => this.#conversation.replace({ type: 'restore', state }),
    setExtraDraft: (key, text) => this.#conversation.send({ type: 'extra-draft', key, text }),
    focusNext: () => {
      this.#flow.hasActed ||= !!this.#view?.isPending;
      focusNext(this.renderRoot);
    },
  };

  readonly #conversation: Conversation = new Conversation(this);
  // Before the other controllers, which speak in it.
  readonly #language = new PageLanguage(this);
  readonly #controllers = new LazyControllers({
    element: this,
    conversation: this.#conversation,
    internals: this[INTERNALS],
    language: this.#language,
    shown: () => this.#view,
  });
  readonly #flow = new Flow();
  readonly #onPageHide = (): void => this.restart();
  #view!: View;
  #ringAnimation?: Animation;
  #toldState?: string;

  constructor() {
    super();
    this.display = 'inline';
    this.rounds = DEFAULT_ROUNDS;
    this.sound = this.spoken = this.discreet = this.shareAnswers = false;
    this.recentIntentions = [];
    this.pinnedIntentions = [];
    this.sharingNote = '';
  }

  /** The Report if the run ended now. */
  get report(): Report {
    return this.#conversation.report;
  }

  /** The run in progress, answers included, as plain JSON for `resume`. */
  get snapshot(): Run | null {
    const { run } = this.#conversation.state;
    return isInProgress(run) ? structuredClone(run) : null;
  }

  /** False while the `companion` lists regions for the usage export and the advisor is in none of them. */
  get exportAllowed(): boolean | undefined {
    return this.#controllers.exportAllowed;
  }

  set exportAllowed(_ignored: boolean | undefined) {
    // Only the firm's rules decide it. Without a setter, a host that assigns to it would throw.
  }

  /** Goes back to the welcome. A run in progress is reported as abandoned. */
  restart(): void {
    this.#conversation.replace();
  }

  /** Goes on with a `snapshot`'s run. Throws, and changes nothing, if given anything else. */
  resume(snapshot: Run): void {
    this.#conversation.replace({ type: 'resume', run: parseSnapshot(snapshot) });
  }

  /** Hides the conversation until the advisor clicks it. */
  conceal(): void {
    this.#conversation.send({ type: 'conceal' });
  }

  /** Opens a launcher's ritual, and puts the focus in it. */
  show(): void {
    this[INTERNALS].isOpen = this.display === 'launcher';
    this.requestUpdate();
  }

  /** Closes a launcher's ritual. The run is kept. */
  hide(): void {
    this[INTERNALS].isOpen = false;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.#onPageHide);
    // A move within the page loses the scroll position.
    this.#flow.scene = undefined;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.#onPageHide);
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (!this.isConnected) this.restart();
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#conversation.follow(changed);
    // A bad value reads back as the default that took its place.
    const { display, pace, phrasing, theme, pattern } = this.#conversation.options;
    Object.assign(this, { pace, phrasing, theme, pattern });
    // To set it at all would write the attribute on the host's tag.
    if (this.display !== display) this.display = display;
    this.#flow.beforeRender(this.renderRoot as ShadowRoot);
  }

  /** Lit calls this after each controller's `hostUpdate`. */
  protected override update(changed: PropertyValues<this>): void {
    this.#view = withCrisisMessage(this.#controllers.revise(this.#plainView()));
    super.update(changed);
  }

  protected override render(): TemplateResult | undefined {
    const ritual = frame(this.#view);
    // A launcher stays empty until its chunk has come.
    return this.display === 'launcher' ? this.#view.launcher?.(ritual) : ritual;
  }

  protected override firstUpdated(): void {
    ignoreDoublePresses(this.renderRoot, isInSlot);
    rehearse(this.renderRoot, this.#view);
  }

  protected override updated(): void {
    const root = this.renderRoot as ShadowRoot;
    const input = root.querySelector('input');
    const draft = draftOf(this.#conversation.state);
    if (input && input.value !== draft) input.value = draft;
    this.#ringAnimation = drawRing(root.querySelector('.ring'), this.#view.exercise, this.#ringAnimation);
    this.#flow.afterRender(root, this.#view);
    this.#tellOfState();
  }

  #plainView(): View {
    const { state, options, context, clock, firm } = this.#conversation;
    const { run } = state;
    const isBreathPace = run.pace === 'breath';
    return {
      script: this.#language.script,
      options,
      state,
      run,
      hold: holdOn(state, firm),
      field: fieldOf(state),
      exercise: clock.exercise,
      intention: isBreathPace ? sayable(context.intention) : run.answers.intention,
      wording: run.answers,
      notes: [],
      sharingNote: this.shareAnswers && run.state === 'WELCOME' && !isBreathPace ? context.sharingNote : undefined,
      isPending: !!(this.companion || run.consent || (this.writer && !run.previous)),
      actions: this.#actions,
    };
  }

  #tellOfState(): void {
    const internals = this[INTERNALS];
    if (!internals.onStateChange) return;
    const state = internals.takeState();
    const json = JSON.stringify(state);
    if (json === this.#toldState) return;
    this.#toldState = json;
    internals.onStateChange(state);
  }

  readonly #actions: Actions = {
    send: (event) => {
      this.#flow.hasActed = true;
      if (event.type === 'restart') this.restart();
      else this.#conversation.send(event);
    },
    type: (text) => {
      this.#conversation.send({ type: 'type', text });
      this.#tellOfState();
    },
    setSound: (isOn) => emit(this, 'warmup-preference', { sound: (this.sound = isOn) }),
  };
}
