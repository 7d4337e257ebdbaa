import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { maskingEvents } from '../../../core/agenda/masking.js';
import { isOnFirstScreen } from '../../../core/extension/first-screen.js';
import type { Opening } from '../../../core/extension/open-runs.js';
import { intentionFor } from '../../../core/habit/intentions.js';
import type { Writer } from '../../../core/model/writers/writer.js';
import { isOpen } from '../../../core/ritual/machine.js';
import type { Report } from '../../../core/ritual/report.js';
import type { Run, StageDetail } from '../../../core/ritual/run.js';
import '../habit/closing-offer.js';
import { describeError } from '../shared/fault-sentences.js';
import { joinLink } from '../shared/join-link.js';
import { keepFocus } from '../shared/keep-focus.js';
import { Screen } from '../shared/screen.js';
import { setMasked } from '../shared/mask-controls.js';
import '../../warmup-agent/index.js';
import type { PreferenceDetail, WarmupAgent } from '../../warmup-agent/index.js';
import { INTERNALS } from '../../warmup-agent/internals.js';
import { Choices } from './choices.js';
import { RitualPrivacy } from './ritual-privacy.js';
import { renderResumed, renderStrip } from './heading.js';
import { LastIntention } from './last-intention.js';
import { liveMeeting, unlistedMeeting } from './live-meeting.js';
import { RunReporter } from './run-reporter.js';
import { ritualViewStyles } from './styles.js';

const KEPT_IN_JOURNAL = 'Your answers will be saved in your journal, on this computer only.';
const KEPT_IN_ONE_LINE = 'Saved in your journal, on this computer only.';

/**
 * The element as the extension shows it: with the advisor's settings, the meeting, and the worker kept told.
 * Fires `join`, and `screen-change` whenever what it shows has changed.
 */
export class RitualView extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, ritualViewStyles];
  static override properties: PropertyDeclarations = {
    opening: { attribute: false },
    begun: { state: true },
    resumed: { state: true },
    run: { state: true, hasChanged: (now: Run, before?: Run) => now.id !== before?.id || now.state !== before.state },
  };

  declare opening: Opening;
  declare private begun: boolean | undefined;
  declare private resumed: boolean | undefined;
  declare private run: Run | undefined;
  /** Until the first run leaves its first screen. */
  isBeforeStart = true;
  private meeting?: AgendaMeeting;
  private readonly agent = createRef<WarmupAgent>();
  private readonly privacy = new RitualPrivacy(this, () => this.agent.value);
  private readonly choices = new Choices(this, () => this.onPaceChosen());
  private readonly lastIntention = new LastIntention(this);
  private readonly reporter = new RunReporter(this, () => ({
    agent: this.agent.value,
    opening: this.chosen,
    meeting: this.meeting,
  }));

  constructor() {
    super();
    keepFocus(this, () => this.focus());
    this.addEventListener('focus-dropped', () => this.focus());
  }

  get isUnderWay(): boolean {
    return Boolean(this.agent.value?.snapshot);
  }

  private get chosen(): Opening {
    return this.choices.applyTo(this.opening);
  }

  private get carried(): string | undefined {
    return intentionFor(this.overview.intentions, this.meeting, this.now)?.text;
  }

  override focus(): void {
    void this.agent.value?.updateComplete.then(() => this.agent.value?.[INTERNALS].focusNext());
  }

  /** Here Escape covers and uncovers the conversation, so it may hide titles but never shows them. */
  onEscape({ repeat }: KeyboardEvent): void {
    const isCovered = this.agent.value?.[INTERNALS].takeScreen().isConcealed;
    const mayBeShared = maskingEvents(this.overview.meetings, this.now).length > 0;
    if (mayBeShared && !this.masked && !isCovered && !repeat) setMasked(this, true);
  }

  /** The window was opened for something else, so an untouched welcome is no run. */
  forgetIfUntouched(): void {
    if (!this.begun) this.reporter.tracker?.forget();
  }

  /** What another window needs to go on from here. */
  handOver(): Opening | undefined {
    const { chosen } = this;
    const screen = this.agent.value?.[INTERNALS].takeScreen();
    this.forgetIfUntouched();
    if (this.isUnderWay) this.reporter.track(true);
    if (this.isUnderWay || screen?.run.state === 'TERMINAL_COMPLETE') return { ...chosen, screen };
    return (chosen.handoff.meeting ?? chosen.handoff.clientName ?? chosen.pace) ? chosen : undefined;
  }

  override disconnectedCallback(): void {
    // First, since the reference to the element is cleared next.
    if (this.agent.value) this.agent.value[INTERNALS].onScreenChange = undefined;
    super.disconnectedCallback();
    // The panel shows this one only for want of an agenda, and takes it down itself.
    if (this.opening.handoff.source === 'panel') this.forgetIfUntouched();
    this.reporter.tracker?.close();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    this.meeting = liveMeeting(this.opening.handoff, this.overview.meetings, this.now);
    this.privacy.follow(this.meeting);
    if (!this.hasUpdated && !this.opening.screen && this.opening.handoff.source !== 'popup') this.privacy.onChosen();
    const mayRecall = this.settings.answerHistory && this.privacy.showsDetails;
    this.lastIntention.follow(mayRecall ? this.chosen.handoff.clientName : undefined);
  }

  protected override firstUpdated(): void {
    const agent = this.agent.value as WarmupAgent;
    const internals = agent[INTERNALS];
    const { snapshot, screen } = this.opening;
    this.reporter.begin((error) => (this.error = describeError(error)));
    // A breath is only ever opened by a click that asks for one.
    internals.beginsAtOnce = true;
    if (screen) internals.restoreScreen(screen);
    else if (snapshot) agent.resume(snapshot);
    // A run that was left some minutes ago may be another client's.
    if (snapshot && this.masked) agent.conceal();

    const run = (this.run = internals.takeScreen().run);
    this.begun = run.state !== 'WELCOME';
    this.isBeforeStart = isOnFirstScreen(run);
    this.resumed = snapshot !== undefined;
    // A run that has ended was recorded then.
    if (isOpen(run)) this.reporter.track(this.settings.resume);
    internals.onScreenChange = () => {
      const shown = internals.takeScreen();
      this.run = shown.run;
      this.isBeforeStart &&= isOnFirstScreen(shown.run);
      this.reporter.tracker?.keep({ ...this.chosen, screen: shown });
      this.privacy.onStateChange(shown, this.meeting);
      this.requestUpdate();
      this.emit('screen-change');
    };
  }

  protected override updated(): void {
    const agent = this.agent.value as WarmupAgent;
    const internals = agent[INTERNALS];
    const meeting = this.meeting ?? this.opening.handoff.meeting;
    internals.privateTitles = meeting?.title ? [meeting.title] : [];
    internals.tier = this.overview.voice.tier;
    if (internals.lastIntention !== this.lastIntention.text) agent.requestUpdate();
    internals.lastIntention = this.lastIntention.text;
  }

  private writer(): Writer | undefined {
    const destination = this.overview.model?.destination;
    return destination ? { destination, stream: (request) => this.host.streamFromModel(request, false) } : undefined;
  }

  private onStage({ detail: { from, to } }: CustomEvent<StageDetail>): void {
    this.begun = true;
    this.reporter.track(this.settings.resume);
    if (from !== 'WELCOME') return;
    this.resumed = false;
    const isForOneThatHasGone = this.opening.handoff.meeting && !this.meeting;
    if (to === 'TERMINAL_DECLINED' || isForOneThatHasGone) return;
    void this.attempt(() => this.host.send('answerNudge', this.meeting?.id));
  }

  private onEnd({ detail }: CustomEvent<Report>): void {
    this.reporter.end(detail);
    if (detail.status === 'complete' && this.settings.carryIntention) this.carryIntention();
  }

  private carryIntention(): void {
    const intention = this.reporter.intention();
    if (intention) void this.attempt(() => this.host.send('carryIntentions', [intention]));
  }

  /** A run keeps the pace that it began with. */
  private onPaceChosen(): void {
    this.privacy.onChosen();
    if (this.isUnderWay) this.agent.value?.restart();
    void this.updateComplete.then(() => this.focus());
  }

  private readonly startAfresh = (): void => {
    this.resumed = false;
    this.agent.value?.restart();
  };

  private readonly onJoin = (): void => {
    this.agent.value?.conceal();
    this.emit('join', this.meeting);
  };

  override render(): TemplateResult {
    const { settings, meeting, privacy, carried } = this;
    const { handoff, pace = settings.pace } = this.chosen;
    const isFinished = this.run?.state === 'TERMINAL_COMPLETE';
    const join = isFinished || pace === 'breath' ? joinLink(meeting?.joinUrl, this.onJoin, 'primary') : nothing;
    const showsIntention = pace === 'breath' && privacy.showsDetails;
    const mayChoose = isOnFirstScreen(this.run) || (pace === 'breath' && !isFinished);
    const paces = mayChoose ? this.choices.renderPaces(pace, settings.pace, this.host.place === 'popup') : undefined;
    const hints = [
      ...(carried && privacy.showsDetails ? [carried] : []),
      ...(this.masked ? [] : this.overview.recentIntentions),
    ];
    const context = settings.meetingContext ? (meeting ?? unlistedMeeting(this.opening.handoff, this.now)) : undefined;
    return html`<h1 class="unseen">Warm-up</h1>
      <warmup-agent
        ${ref(this.agent)}
        .theme=${settings.theme}
        .pace=${pace}
        .intention=${showsIntention ? carried : undefined}
        .phrasing=${settings.phrasing}
        .pattern=${settings.pattern}
        .rounds=${settings.rounds}
        .sound=${live(settings.sound)}
        .spoken=${settings.spoken}
        .discreet=${settings.discreet}
        .clientName=${handoff.clientName}
        .meetingTitle=${!privacy.showsDetails || meeting?.practice ? undefined : context?.title}
        .meetingStart=${context?.start}
        .companion=${this.overview.companion}
        .writer=${this.writer()}
        .recentIntentions=${hints}
        .shareAnswers=${settings.answerHistory}
        .sharingNote=${pace === 'quick' ? KEPT_IN_ONE_LINE : KEPT_IN_JOURNAL}
        @warmup-stage=${this.onStage}
        @warmup-end=${this.onEnd}
        @warmup-preference=${({ detail }: CustomEvent<PreferenceDetail>) => this.save(detail)}
      >
        ${paces?.inHeader.length ? html`<span slot="actions">${paces.inHeader}</span>` : nothing}
        <slot name="actions" slot="actions"></slot>
        <div slot="context">
          ${this.isBeforeStart ? html`<slot name="notices"></slot><slot name="context"></slot>` : nothing}
          <slot name="waiting"></slot>
          ${this.renderHeading(paces?.inStrip ?? [])}
        </div>
        ${isFinished && pace !== 'breath' ? keyed(this.run?.id, this.renderOffer()) : nothing}
      </warmup-agent>
      ${join === nothing ? nothing : html`<div class="join stack">${join}</div>`}`;
  }

  private renderOffer(): TemplateResult {
    return html`<closing-offer
      slot="after"
      .runId=${this.run?.id}
      .meeting=${this.meeting}
      @carry-accepted=${this.carryIntention}
    ></closing-offer>`;
  }

  private renderHeading(paces: TemplateResult[]): TemplateResult {
    const { meeting, privacy } = this;
    const { handoff, pace } = this.chosen;
    const client =
      isOnFirstScreen(this.run) && pace !== 'breath'
        ? this.choices.renderClient(handoff.clientName, meeting?.suggestedClient, !privacy.showsDetails)
        : nothing;
    const source = this.isBeforeStart ? handoff.source : undefined;
    const trouble = this.error ?? this.overview.journalError;
    return html`${renderStrip({ meeting, source, privacy, client, paces })}
    ${this.resumed ? renderResumed(this.startAfresh) : nothing}
    ${trouble ? html`<p class="warning" role="alert">${trouble}</p>` : nothing}`;
  }
}

customElements.define('ritual-view', RitualView);
