import type { PropertyValues, ReactiveControllerHost } from 'lit';
import { CLIENT_DETAILS, type Context, hasMovedOn, readContext, sayable } from '../../core/ritual/context.js';
import { type Options, readOptions } from '../../core/ritual/options.js';
import type { Report } from '../../core/ritual/report.js';
import { type Announcement, openRun, reportOf } from '../../core/ritual/run.js';
import { initialState, type RitualState } from '../../core/ritual/state.js';
import { step } from '../../core/ritual/step.js';
import type { FirmRules, StepEvent } from '../../core/ritual/step-types.js';
import { BreathingClock } from './breathing-clock.js';
import { emit } from './events.js';

type Owner = ReactiveControllerHost &
  EventTarget &
  Parameters<typeof readOptions>[0] &
  Parameters<typeof readContext>[0] & { shareAnswers: boolean };

// crypto.randomUUID is missing on plain-http pages.
const newRunId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Holds the state, puts each event to `step`, and runs the effects. */
export class Conversation {
  options!: Options;
  context!: Context;
  firm?: FirmRules;
  readonly clock = new BreathingClock(({ status }) => {
    if (status === 'done') this.send({ type: 'breathed' });
    this.#owner.requestUpdate();
  });

  #state = initialState(openRun(newRunId(), Date.now()));
  readonly #owner: Owner;
  readonly #outbox: Announcement[] = [];
  readonly #warnings = new Set<string>();
  /** Properties that were set for a client who has since gone. */
  #stale: string[] = [];

  constructor(owner: Owner) {
    this.#owner = owner;
    this.#read();
  }

  get state(): RitualState {
    return this.#state;
  }

  /** The host's name for the client, or else the advisor's. */
  get clientName(): string {
    return sayable(this.context.clientName) || this.#state.clientName;
  }

  get report(): Report {
    return reportOf(this.#state.run, Date.now(), this.#owner.shareAnswers);
  }

  readonly warnOnce = (problem: string): void => {
    if (!this.#warnings.has(problem)) console.warn(problem);
    this.#warnings.add(problem);
  };

  /** Takes in the element's properties, and starts afresh if they are now another client's. */
  follow(changed: PropertyValues): void {
    const hasClientGone = this.#read(changed);
    const { run } = this.#state;
    const { reference } = this.context;
    if (hasClientGone || (run.previous && reference && reference !== run.reference)) this.replace();
    this.send({ type: 'options-read' });
  }

  /** Goes to a new welcome, or to the run that the event brings. */
  replace(
    event: Extract<StepEvent, { run: unknown } | { state: unknown }> | { type: 'restart' } = { type: 'restart' },
  ): void {
    const other = event.type === 'restore' ? event.state.run : event.type === 'resume' ? event.run : undefined;
    // On its own, so that a listener still finds the abandoned run in `report`.
    if (other?.id !== this.#state.run.id) this.send({ type: 'abandon' });
    this.#read();
    this.send(event);
  }

  send(event: StepEvent): void {
    const { options, context, firm } = this;
    const [state, effects] = step(this.#state, event, {
      now: Date.now(),
      newRunId: newRunId(),
      options,
      reference: context.reference,
      isSharing: this.#owner.shareAnswers,
      firm,
    });
    this.#state = state;
    // The text box already shows a keystroke.
    if (event.type !== 'type') this.#owner.requestUpdate();
    for (const effect of effects) {
      if (effect.type === 'announce') this.#outbox.push(effect.announcement);
      else if (effect.type === 'start-breathing') this.clock.begin(effect.plan);
      else this.clock.reset();
    }
    // A listener may itself move the run on; the queue keeps the events in order.
    for (let next; (next = this.#outbox.shift());) emit(this.#owner, next[0], next[1]);
  }

  /** Returns whether the client or the record has changed since the last reading. */
  #read(changed?: PropertyValues): boolean {
    const given = readContext(this.#owner, this.warnOnce);
    const hasClientGone = hasMovedOn(this.context ?? given, given);
    this.#stale = (hasClientGone ? CLIENT_DETAILS : this.#stale).filter((name) => !changed?.has(name));
    this.context = readContext(this.#owner, this.warnOnce, this.#stale);
    this.options = readOptions(this.#owner, this.warnOnce);
    return hasClientGone;
  }
}
