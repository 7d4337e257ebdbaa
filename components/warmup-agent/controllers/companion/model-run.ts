import { html } from 'lit';
import type { Lines } from '../../../../core/companion/definition/lines.js';
import type { Closing, ClosingRequest } from '../../../../core/model/closing.js';
import type { Facts } from '../../../../core/model/facts.js';
import { CLOSING_WAIT } from '../../../../core/model/trial.js';
import type { Writer } from '../../../../core/model/writers/writer.js';
import { mayUseModel } from '../../../../core/ritual/consent.js';
import { sayable } from '../../../../core/ritual/context.js';
import { questionOf } from '../../../../core/ritual/machine.js';
import { identityOf } from '../../../../core/ritual/run.js';
import type { Hold, Written } from '../../../../core/ritual/state.js';
import { fill } from '../../../../core/ritual/text.js';
import { MINUTE } from '../../../../core/time.js';
import type { ControllerHost } from '../../controller.js';
import { emit } from '../../events.js';
import type { View } from '../../views/view.js';

const unwritten = (verdict: string): Written => ({ record: { prompt: '', reply: '', verdict } });

const writtenOf = ({ verdict, prompt, reply }: Closing): Written => ({
  body: verdict.accepted ? { markdown: verdict.body, variables: verdict.variables } : undefined,
  record: {
    prompt: prompt ? `${prompt.system}\n\n${prompt.user}` : '',
    reply,
    verdict: verdict.accepted ? 'accepted' : `${verdict.reason}: ${verdict.message}`,
  },
});

const loadWriting = (): Promise<typeof import('./writing.js')> => import('./writing.js');

/** The model's part in one run: the note at the welcome, the one request, and the closing that comes of it. */
export class ModelRun {
  readonly #host: ControllerHost;
  readonly #rules: () => ClosingRequest['rules'];
  readonly runId: string;
  readonly #stop = new AbortController();
  /** Every name and title that was given during the run, since an answer may hold one that has since changed. */
  readonly #names = new Set<string>();
  readonly #titles = new Set<string>();
  #writer?: Writer;
  /** The answers that were sent, as JSON. */
  #sent?: string;
  #timer?: ReturnType<typeof setTimeout>;
  /** The model's words as nodes, in a paragraph that is empty until they can be drawn. */
  #body?: HTMLElement;
  /** The closing has been shown, here or in another window, so nothing more is asked or announced. */
  #isFinal: boolean;

  constructor(host: ControllerHost, rules: () => ClosingRequest['rules']) {
    this.#host = host;
    this.#rules = rules;
    this.runId = host.conversation.state.run.id;
    this.#isFinal = this.#isAtClosing;
  }

  get #isAtClosing(): boolean {
    return this.#host.conversation.state.run.state === 'TERMINAL_COMPLETE';
  }

  get #isWriting(): boolean {
    const { written } = this.#host.conversation.state;
    return written ? Boolean(written.body && !this.#body?.hasChildNodes()) : this.#sent !== undefined;
  }

  update(writer: Writer | undefined, hold: Hold | undefined): void {
    const { conversation } = this.#host;
    const allowed = hold && hold !== 'check-in' ? undefined : writer;
    this.#writer = writer;
    this.#notePrivateWords();
    if (conversation.state.run.state === 'WELCOME') {
      conversation.send({ type: 'consent', change: { model: allowed?.destination ?? '' } });
    } else if (!this.#isFinal) {
      this.#followAnswers(
        allowed && mayUseModel(conversation.state.run, allowed.destination) ? allowed : undefined,
        hold,
      );
    }
    if (conversation.state.written?.body && !this.#body) void this.#draw(conversation.state.written.body);
    // The request goes on past the wait, so that a silent server is found out and marked down.
    if (this.#isAtClosing && this.#isWriting) {
      this.#timer ??= setTimeout(() => this.#isWriting && this.#record(unwritten('too late')), CLOSING_WAIT);
    }
  }

  revise({ run, notes }: View, lines: Lines): Partial<View> | undefined {
    // The quick pace has no welcome, so its note stays until the answers are sent.
    const isStillOpen = run.pace === 'quick' && questionOf(run) && run.consent?.model === this.#writer?.destination;
    if (run.state === 'WELCOME' || isStillOpen)
      return this.#writer && { notes: [...notes, this.#note(this.#writer, lines)] };
    if (!this.#isAtClosing) return undefined;
    if (this.#isWriting) {
      return { isWriting: true, controls: html`<p class="note next" role="status" tabindex="-1">${lines.writing}</p>` };
    }
    return this.#host.conversation.state.written?.body && { body: this.#body, bodyNote: lines.writtenByModel };
  }

  /** Tells a host that is given the answers what passed, once the closing shows. */
  announce(): void {
    const { element, conversation } = this.#host;
    const { run, written } = conversation.state;
    if (this.#isFinal || !this.#isAtClosing || this.#isWriting) return;
    this.#isFinal = true;
    if (written && conversation.report.answers)
      emit(element, 'warmup-closing', { ...identityOf(run), ...written.record });
  }

  abort(): void {
    this.#stop.abort();
    clearTimeout(this.#timer);
  }

  #notePrivateWords(): void {
    const { element, conversation, internals } = this.#host;
    const { privateTitles = [] } = internals;
    // The element's own, since a title that is no longer offered as a hint is still private.
    const meetingTitle = String(element.meetingTitle ?? '');
    for (const name of [conversation.context.clientName, conversation.state.clientName, internals.naming?.suggested]) {
      if (name) this.#names.add(name);
    }
    for (const title of [meetingTitle, ...privateTitles]) this.#titles.add(title);
  }

  /** Sends the answers once there are three, and gives the reply up if they change or may no longer be sent. */
  #followAnswers(writer: Writer | undefined, hold: Hold | undefined): void {
    const { conversation } = this.#host;
    const answers = JSON.stringify(conversation.state.run.answers);
    // Another window made the request.
    if (conversation.state.written) this.#sent ??= answers;

    if (this.#sent !== undefined) {
      if (writer && answers === this.#sent) return;
      this.#stop.abort();
      conversation.send({ type: 'written', written: unwritten('aborted') });
    } else if (writer && !hold && Object.values(conversation.state.run.answers).every(Boolean)) {
      this.#sent = answers;
      void this.#request(writer);
    } else if (writer) {
      // Fetched while the advisor is still answering.
      loadWriting().catch(() => undefined);
    }
  }

  #facts(): Facts {
    const { context, clientName } = this.#host.conversation;
    const { meetingTitle, meetingStart, recentIntentions } = context;
    return {
      clientName,
      meetingTitle,
      otherNames: [...this.#names],
      otherTitles: [...this.#titles],
      minutesUntilMeeting: (Date.parse(meetingStart) - Date.now()) / MINUTE,
      lastIntention: sayable(recentIntentions[0]),
    };
  }

  async #request(writer: Writer): Promise<void> {
    const { conversation, internals } = this.#host;
    const { signal } = this.#stop;
    const request = {
      writer,
      signal,
      answers: conversation.state.run.answers,
      facts: this.#facts(),
      rules: this.#rules(),
    };
    try {
      const { writeClosing } = await loadWriting();
      const closing = await writeClosing({ ...request, onTrace: (trace) => internals.observe?.({ trace }) });
      if (!signal.aborted) internals.observe?.({ verdict: closing.verdict });
      this.#settle(writtenOf(closing));
    } catch (error) {
      console.warn(error);
      this.#settle(unwritten('not loaded'));
    }
  }

  /** The first outcome stands. */
  #settle(written: Written): void {
    if (!this.#host.conversation.state.written) this.#record(written);
  }

  #record(written: Written): void {
    const { conversation } = this.#host;
    if (conversation.state.run.id === this.runId) conversation.send({ type: 'written', written });
  }

  async #draw({ markdown, variables }: NonNullable<Written['body']>): Promise<void> {
    const body = (this.#body = document.createElement('p'));
    try {
      body.append((await loadWriting()).renderBody(markdown, variables));
    } catch (error) {
      console.warn(error);
      this.#record(unwritten('not loaded'));
    }
    this.#host.element.requestUpdate();
  }

  #note({ destination }: Writer, lines: Lines): unknown {
    const { conversation } = this.#host;
    const isDeclined = conversation.state.run.consent?.isModelDeclined;
    const flip = (): void => conversation.send({ type: 'consent', change: { isModelDeclined: !isDeclined } });
    return html`<span role="status"
        >${isDeclined ? lines.modelDeclined : fill(lines.modelNotice, { destination })}</span
      >
      <button class="quiet" @click=${flip}>${isDeclined ? lines.withModel : lines.withoutModel}</button>`;
  }
}
