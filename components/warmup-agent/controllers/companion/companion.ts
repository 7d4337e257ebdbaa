import { html } from 'lit';
import { firmRules, sessionIn } from '../../../../core/companion/rules/firm-rules.js';
import { holdOn } from '../../../../core/companion/rules/gates.js';
import { modelRules } from '../../../../core/companion/rules/model-rules.js';
import { isEligible, type Session } from '../../../../core/companion/rules/session.js';
import { timeOfDayAt, warmth } from '../../../../core/companion/warmth.js';
import type { ClosingRequest } from '../../../../core/model/closing.js';
import type { Writer } from '../../../../core/model/writers/writer.js';
import { isEnglish } from '../../../../core/ritual/languages/tags.js';
import { isInProgress } from '../../../../core/ritual/run.js';
import { applyBrand } from '../../../theme/brand.js';
import type { Controller, ControllerHost } from '../../controller.js';
import type { View } from '../../views/view.js';
import { Definition } from './definition.js';
import { interruptionFor } from './interruptions.js';
import { ModelRun } from './model-run.js';

/** Gives the ritual a firm's rules, words and model. A writer alone runs under the default definition. */
export default class CompanionController implements Controller {
  readonly #host: ControllerHost;
  #definition: Definition;
  #model?: ModelRun;

  constructor(host: ControllerHost) {
    this.#host = host;
    this.#definition = this.#readDefinition();
  }

  get exportAllowed(): boolean {
    return isEligible(this.#definition.companion.guardrails.exportRegions, this.#session);
  }

  get #session(): Session {
    return sessionIn(this.#definition.companion, this.#host.conversation.state);
  }

  /** The review of a model's closing reads only English, so in any other language there is no writer. */
  get #writer(): Writer | null | undefined {
    const { element, language } = this.#host;
    return !language.isLoading && isEnglish(this.#definition.companion.script) ? element.writer : undefined;
  }

  hostUpdate(): void {
    const { element, conversation, internals, language } = this.#host;
    if (!this.#definition.isFrom(element.companion, language)) this.#definition = this.#readDefinition();
    const { companion } = this.#definition;
    const hasWriter = Boolean(this.#writer);
    applyBrand(element, companion.identity.color);
    conversation.firm = firmRules(companion, hasWriter, ({ ruling, scores }) =>
      internals.observe?.({ ruling, scores }),
    );

    const hold = holdOn(companion, this.#session, hasWriter);
    internals.observe?.({ variables: this.#session.variables, hold });
    if (hold?.effect === 'locked' && isInProgress(conversation.state.run)) conversation.replace();
    // A run that has a record of consent waits for these rules wherever it is resumed.
    conversation.send({ type: 'consent', change: {} });

    if (this.#model?.runId !== conversation.state.run.id) {
      this.stop();
      this.#model = new ModelRun(this.#host, () => this.#modelRules());
    }
    this.#model.update(this.#usableWriter(), hold?.effect);
  }

  hostUpdated(): void {
    this.#model?.announce();
  }

  revise(plain: View): Partial<View> {
    const { conversation } = this.#host;
    const { companion, isLoading } = this.#definition;
    const view = { ...plain, ...this.#definition.applyBranding(plain, conversation.clientName), isPending: isLoading };
    const { hold, run, state } = view;
    const isOver = run.state === 'TERMINAL_COMPLETE' || (run.state === 'TERMINAL_DECLINED' && hold !== 'locked');
    if (hold === 'crisis') return view;
    if (hold && !isOver) return { ...view, interruption: interruptionFor(hold, companion, Boolean(this.#writer)) };

    const revised = { ...view, ...this.#model?.revise(view, companion.script) };
    const reply = state.ruleReply && !isOver ? [html`<span role="alert">${state.ruleReply}</span>`] : [];
    return { ...revised, notes: [...revised.notes, ...reply] };
  }

  stop(): void {
    this.#model?.abort();
  }

  #readDefinition(): Definition {
    return new Definition(this.#host);
  }

  #modelRules(): ClosingRequest['rules'] {
    const { companion } = this.#definition;
    const unknownWeek = { accomplishments: 0, blockers: 0, timeOfDay: timeOfDayAt(new Date().getHours()) };
    const tier = this.#host.internals.tier ?? warmth(unknownWeek, companion.warmth).tier;
    return modelRules(companion, () => this.#session, tier);
  }

  #usableWriter(): Writer | undefined {
    const { conversation } = this.#host;
    const writer = this.#writer;
    // The breath pace has no answers to send, and no closing to write.
    if (!writer || conversation.state.run.pace === 'breath') return undefined;
    if (!writer.destination || typeof writer.stream !== 'function') {
      conversation.warnOnce('warmup-agent: ignoring writer; expected { destination, stream }.');
      return undefined;
    }
    return isEligible(this.#definition.companion.guardrails.modelRegions, this.#session) ? writer : undefined;
  }
}
