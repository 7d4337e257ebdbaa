import { LitElement, type PropertyDeclaration, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Pattern } from '../../core/ritual/breathing.js';
import {
  DEFAULT_ROUNDS,
  readOptions,
  type Options,
  type Pace,
  type Phrasing,
  type Theme,
} from '../../core/ritual/options.js';
import type { Report } from '../../core/ritual/report.js';
import { isInProgress, parseSnapshot, reportOf, type Run } from '../../core/ritual/run.js';
import { defaultScript } from '../../core/ritual/script.js';
import { BreathingClock } from './breathing-clock.js';
import { Conversation } from './conversation.js';
import { emit } from './events.js';
import { focusNext, showNewest } from './follow-flow.js';
import { isComposing } from './keys.js';
import { OptionalParts } from './optional-parts.js';
import { drawRing } from './ring.js';
import { styles } from './styles/index.js';
import { frame } from './views/frame.js';
import type { Actions } from './views/view.js';

// Some frameworks write a false switch as the attribute "false".
const SWITCH: PropertyDeclaration = { converter: (value) => value !== null && value !== 'false' };

/** A short ritual for the minutes before a client meeting. */
export class WarmupAgent extends LitElement {
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    clientName: { attribute: 'client-name' },
    meetingTitle: { attribute: 'meeting-title' },
    meetingStart: { attribute: 'meeting-start' },
    pace: {},
    phrasing: {},
    theme: {},
    pattern: {},
    rounds: { converter: (value) => Number(value) || value },
    sound: SWITCH,
    spoken: SWITCH,
    discreet: SWITCH,
    shareAnswers: { ...SWITCH, attribute: 'share-answers' },
    recentIntentions: { attribute: false },
    sharingNote: { attribute: false },
  };

  declare clientName: string | null | undefined;
  declare meetingTitle: string | null | undefined;
  declare meetingStart: string | null | undefined;
  declare pace: Pace;
  declare phrasing: Phrasing;
  declare theme: Theme;
  declare pattern: Pattern;
  declare rounds: number;
  declare sound: boolean;
  declare spoken: boolean;
  declare discreet: boolean;
  declare shareAnswers: boolean;
  declare recentIntentions: string[];
  declare sharingNote: string;

  readonly #conversation = new Conversation(this);
  readonly #parts = new OptionalParts(this);
  readonly #clock = new BreathingClock(({ status }) => {
    if (status === 'done') this.#conversation.send({ type: 'breathed' });
    this.requestUpdate();
  });
  readonly #warnings = new Set<string>();
  #options = this.#readOptions();
  #listeners?: AbortController;
  #lastClient?: string;
  #isConcealed = false;
  #scene?: string;
  #wantsFocus = false;

  constructor() {
    super();
    this.rounds = DEFAULT_ROUNDS;
    this.sound = this.spoken = this.discreet = this.shareAnswers = false;
    this.recentIntentions = [];
    this.sharingNote = '';
  }

  /** The Report if the run ended now. */
  get report(): Report {
    return reportOf(this.#conversation.run, Date.now(), this.shareAnswers);
  }

  /** The run in progress, answers included, as plain JSON for `resume`. */
  get snapshot(): Run | null {
    const { run } = this.#conversation;
    return isInProgress(run) ? parseSnapshot(run) : null;
  }

  /** Goes back to the welcome. A run in progress is reported as abandoned. */
  restart(): void {
    this.#clock.reset();
    this.#conversation.replace();
  }

  /** Goes on with a `snapshot`'s run. Throws, and changes nothing, if given anything else. */
  resume(snapshot: Run): void {
    const run = parseSnapshot(snapshot);
    this.#lastClient = this.clientName?.trim();
    this.#clock.reset();
    this.#conversation.replace(run);
  }

  /** Hides the conversation until the advisor clicks it. */
  conceal(): void {
    this.#isConcealed = true;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listeners = new AbortController());
    addEventListener('pagehide', () => this.restart(), { signal });
    addEventListener('keydown', (event) => this.#onEscape(event), { signal, capture: true });
    this.#scene = undefined;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listeners?.abort();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (!this.isConnected) this.restart();
    });
  }

  protected override willUpdate(): void {
    this.#options = this.#readOptions();
    const client = this.clientName?.trim();
    if (client && this.#lastClient && client !== this.#lastClient) this.restart();
    if (client) this.#lastClient = client;
  }

  protected override render(): TemplateResult {
    const { run, question, editing } = this.#conversation;
    const script = defaultScript;
    const hadFocus = (this.renderRoot as ShadowRoot).activeElement;
    const scene = [run.id, run.state, editing, this.#clock.exercise?.status, this.#isConcealed].join();
    if (scene !== this.#scene) {
      this.#wantsFocus ||= !!hadFocus;
      if (this.hasUpdated) queueMicrotask(() => showNewest(this.renderRoot));
    }
    this.#scene = scene;
    return frame({
      script,
      options: this.#options,
      run,
      question,
      editing,
      exercise: this.#clock.exercise,
      wording: run.answers,
      client: this.#parts.get('client', this.clientName)?.clientOf(this.clientName ?? ''),
      suggestions: { meetingType: [this.meetingTitle], intention: this.recentIntentions },
      notices: this.shareAnswers ? [this.sharingNote || script.sharingNote] : [],
      sound: this.sound,
      isConcealed: this.#isConcealed,
      actions: this.#actions,
    });
  }

  protected override updated(): void {
    const root = this.renderRoot;
    const input = root.querySelector('input');
    const ring = root.querySelector('.ring');
    if (input && input.value !== this.#conversation.draft) input.value = this.#conversation.draft;
    if (ring) drawRing(ring, this.#clock.exercise);
    if (this.#wantsFocus) focusNext(root);
    this.#wantsFocus = false;
  }

  #readOptions(): Options {
    const options = readOptions(this, (problem) => {
      if (!this.#warnings.has(problem)) console.warn(problem);
      this.#warnings.add(problem);
    });
    const { pace, phrasing, theme, pattern } = options;
    Object.assign(this, { pace, phrasing, theme, pattern });
    return options;
  }

  #onEscape(event: KeyboardEvent): void {
    if (!this.discreet || event.key !== 'Escape' || event.repeat || isComposing(event)) return;
    const isOurs = event.composedPath().includes(this) || event.target === document.body;
    if (!isOurs) return this.conceal();
    event.preventDefault();
    this.#isConcealed = !this.#isConcealed;
    this.requestUpdate();
  }

  #act<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      action(...args);
      this.#wantsFocus = true;
      this.requestUpdate();
    };
  }

  readonly #actions: Actions = {
    reply: this.#act((type) => {
      this.#clock.reset();
      this.#conversation.send({ type });
    }),
    type: (text) => (this.#conversation.draft = text),
    suggest: this.#act((text) => (this.#conversation.draft = text)),
    submit: this.#act(() => this.#conversation.submit(this.renderRoot.querySelector('input')?.value ?? '')),
    edit: this.#act((question) => this.#conversation.edit(question)),
    begin: this.#act(() => this.#clock.begin(this.#options)),
    toggleSound: () => emit(this, 'warmup-preference', { sound: (this.sound = !this.sound) }),
    startOver: this.#act(() => this.restart()),
    reveal: this.#act(() => (this.#isConcealed = false)),
  };
}
