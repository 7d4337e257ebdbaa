import { msg } from '@lit/localize';
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { type CarriedIntention, intentionFor } from '../../../core/habit/intentions.js';
import type { Offer } from '../../../core/habit/offers.js';
import type { Writer } from '../../../core/model/writers/writer.js';
import type { Pace } from '../../../core/ritual/options.js';
import { isInProgress } from '../../../core/ritual/run.js';
import type { RitualState } from '../../../core/ritual/state.js';
import { isOnFirstScreen, isUnderWay, liveMeeting, type Opening } from '../../../core/runs/opening.js';
import '../../warmup-agent/index.js';
import type { PreferenceDetail, WarmupAgent } from '../../warmup-agent/index.js';
import { INTERNALS, type Internals } from '../../warmup-agent/internals.js';
import { LastIntentions, suggestedName } from '../habit/last-intentions.js';
import type { DraftChange } from '../habit/set-ahead.js';
import '../shared/action-menu.js';
import type { MenuItem } from '../shared/action-menu.js';
import { describeError } from '../shared/fault-sentences.js';
import { joinLink } from '../shared/links.js';
import { keepFocus } from '../shared/keep-focus.js';
import { Screen } from '../shared/screen.js';
import { NudgeReplies } from './nudge-replies.js';
import { paceItems } from './pace-items.js';
import { renderMeetingLine, renderRunNotices } from './ritual-context.js';
import './phone-offer.js';
import { RitualPrivacy } from './ritual-privacy.js';
import { RunReporter, type ShownRitual } from './run-reporter.js';
import { ritualViewStyles } from './styles.js';

const sharingNote = (pace: Pace): string =>
  pace === 'quick'
    ? msg('Saved in your journal, on this computer only.')
    : msg('Your answers will be saved in your journal, on this computer only.');

/**
 * The element as the extension shows it: with the advisor's settings and the meeting.
 * Fires `done`, `join`, and `state-change` whenever the ritual's state has changed.
 */
export class RitualView extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, ritualViewStyles];
  static override properties: PropertyDeclarations = {
    opening: { attribute: false },
    isResumed: { attribute: false },
    menuItems: { attribute: false },
    state: { state: true },
    pace: { state: true },
  };

  declare opening: Opening;
  /** The run was left some minutes ago. */
  declare isResumed: boolean;
  /** The window's own, which end the menu. */
  declare menuItems: MenuItem[];
  declare state: RitualState | undefined;
  /** Chosen for this ritual alone. */
  declare private pace: Pace | undefined;
  /** Until the first run leaves its first screen. */
  isBeforeStart = true;
  meeting?: AgendaMeeting;
  readonly privacy = new RitualPrivacy(this, () => this.agent);
  readonly reporter = new RunReporter(
    this,
    () => this.shown(),
    (error) => (this.error = describeError(error)),
  );
  private agent?: WarmupAgent;
  /** Fixed as the run ends, since the overview then moves on to the next run's. */
  private offer?: Offer;
  /** The name that came with the ritual or was set ahead. It is kept, since to take a name away restarts the element. */
  private givenName?: string;
  private readonly lastIntentions = new LastIntentions(this);
  private readonly replies = new NudgeReplies(this, (action) => this.attempt(action));

  constructor() {
    super();
    keepFocus(this, () => this.focus());
    this.addEventListener('focus-dropped', () => this.focus());
  }

  private get carried(): CarriedIntention | undefined {
    return intentionFor(this.overview.intentions, this.meeting, this.now);
  }

  private get clientName(): string | undefined {
    return this.givenName ?? (this.state?.clientName || this.carried?.clientName);
  }

  private get showsPinned(): boolean {
    return this.settings.myIntentions && this.privacy.showsDetails;
  }

  /** One that names somebody may be about another client. */
  private get pinnedHints(): string[] {
    const { pinnedIntentions, pinnedWithNames } = this.overview;
    return this.masked ? pinnedIntentions.filter((each) => !pinnedWithNames.includes(each)) : pinnedIntentions;
  }

  private shown(): ShownRitual | undefined {
    const { agent, state, meeting, clientName, carried, pace = this.opening.pace } = this;
    const { shownDespite } = this.privacy;
    return (
      agent && state && { agent, meeting, clientName, carried, opening: { ...this.opening, pace, state, shownDespite } }
    );
  }

  override focus(): void {
    void this.agent?.updateComplete.then(() => this.agent?.[INTERNALS].focusNext());
  }

  override disconnectedCallback(): void {
    if (this.agent) this.agent[INTERNALS].onStateChange = undefined;
    super.disconnectedCallback();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    const { opening, privacy } = this;
    this.meeting = liveMeeting(opening, this.overview.meetings, this.now);
    privacy.follow(this.meeting);
    if (!this.hasUpdated) privacy.onOpened(opening, this.isResumed);
    // The advisor has taken the name that the popup offered.
    else if (opening.clientName && opening.clientName !== this.givenName) privacy.onChosen();
    const setAhead = privacy.showsDetails && !this.state?.clientName ? this.carried?.clientName : undefined;
    this.givenName = opening.clientName ?? this.givenName ?? setAhead;
  }

  protected override firstUpdated(): void {
    this.agent = this.renderRoot.querySelector('warmup-agent') as WarmupAgent;
    const internals = this.agent[INTERNALS];
    // A breath is only ever opened by a click that asks for one.
    internals.beginsAtOnce = true;
    internals.keepsClosing = true;
    if (this.opening.state) internals.restoreState(this.opening.state);
    // A run that was left some minutes ago may be another client's.
    if (this.isResumed && this.masked) this.agent.conceal();
    this.state = internals.takeState();
    this.isBeforeStart = isOnFirstScreen(this.state.run);
    this.privacy.onStateChange(this.state, this.meeting);
    this.reporter.save();
    internals.onStateChange = (state) => this.onStateChange(state);
  }

  protected override updated(): void {
    const agent = this.agent as WarmupAgent;
    const { showsDetails } = this.privacy;
    const title = (this.meeting ?? this.opening.meeting)?.title;
    const mayName = !this.givenName && (showsDetails || !this.meeting);
    Object.assign(agent[INTERNALS], {
      privateTitles: title ? [title] : [],
      tier: this.overview.voice.tier,
      lastIntention: showsDetails ? this.lastIntentions.with(this.clientName) : undefined,
      onPin: this.showsPinned ? this.onPin : undefined,
      naming: mayName ? { suggested: this.meeting && suggestedName(this.meeting) } : undefined,
    } satisfies Partial<Internals>);
    agent.requestUpdate();
    if (!this.isBeforeStart) void import('../habit/closing-offer.js');
  }

  private onStateChange(state: RitualState): void {
    const before = this.state ?? state;
    this.state = state;
    this.isBeforeStart &&= isOnFirstScreen(state.run);
    if (before.run.id !== state.run.id) this.isResumed = false;
    if (before.run.state !== state.run.state) this.offer = this.overview.offer;
    if (state.clientName && state.clientName !== before.clientName) this.privacy.onChosen();
    this.privacy.onStateChange(state, this.meeting);
    this.reporter.onStateChange(before, state);
    this.emit('state-change', state);
  }

  private writer(): Writer | undefined {
    const destination = this.overview.model?.destination;
    return destination ? { destination, stream: (request) => this.host.streamFromModel(request, false) } : undefined;
  }

  /** A run keeps the pace that it began with. */
  private readonly choosePace = (pace: Pace): void => {
    this.pace = pace;
    this.privacy.onChosen();
    if (this.state && isInProgress(this.state.run)) this.agent?.restart();
    void this.updateComplete.then(() => this.focus());
  };

  private readonly onPin = (text: string, isPinned: boolean): void =>
    void this.attempt(() => this.host.send(isPinned ? 'pinIntention' : 'unpinIntention', text));

  private readonly onJoin = (): void => {
    this.agent?.conceal();
    this.emit('join', this.meeting);
  };

  override render(): TemplateResult {
    const { settings, meeting, state, pace = this.opening.pace ?? settings.pace } = this;
    const { showsDetails } = this.privacy;
    const isFinished = state?.run.state === 'TERMINAL_COMPLETE';
    const isOver = isFinished || state?.run.state === 'TERMINAL_DECLINED';
    const intention = showsDetails ? this.carried?.text : undefined;
    const hints = [...(intention ? [intention] : []), ...(this.masked ? [] : this.overview.recentIntentions)];
    const context = settings.meetingContext ? meeting : undefined;
    return html`<h1 class="unseen">${msg('Warm-up')}</h1>
      <warmup-agent
        .theme=${settings.theme}
        .pace=${pace}
        .intention=${pace === 'breath' ? intention : undefined}
        .phrasing=${settings.phrasing}
        .pattern=${settings.pattern}
        .rounds=${settings.rounds}
        .sound=${live(settings.sound)}
        .spoken=${settings.spoken}
        .discreet=${settings.discreet}
        .clientName=${this.givenName}
        .meetingTitle=${showsDetails && !meeting?.practice ? context?.title : undefined}
        .meetingStart=${context?.start}
        .companion=${this.overview.companion}
        .writer=${this.writer()}
        .recentIntentions=${hints}
        .pinnedIntentions=${this.showsPinned ? this.pinnedHints : []}
        .shareAnswers=${settings.answerHistory}
        .sharingNote=${sharingNote(pace)}
        @warmup-preference=${({ detail }: CustomEvent<PreferenceDetail>) => this.save(detail)}
      >
        <div slot="actions">
          <slot name="actions"></slot>
          <action-menu .label=${msg('More')} .items=${this.allMenuItems(pace)}></action-menu>
        </div>
        ${this.renderContext(pace)}
        ${pace === 'breath' && this.carried && !showsDetails ? this.renderShowIntention() : nothing}
        ${isFinished && showsDetails ? this.renderPhoneOffer(state.run.answers.intention || intention) : nothing}
        ${isFinished && pace !== 'breath' ? keyed(state.run.id, this.renderOffer(state)) : nothing}
        ${isOver || pace === 'breath' ? this.renderFinish(isOver) : nothing}
      </warmup-agent>`;
  }

  /** The meeting, if Snooze and "Not a client meeting" apply to it. */
  private get nudged(): AgendaMeeting | undefined {
    return this.isBeforeStart && ['nudge', 'popup'].includes(this.opening.source) ? this.meeting : undefined;
  }

  private allMenuItems(pace: Pace): MenuItem[] {
    const { nudged, privacy, state } = this;
    const isFirstScreen = isOnFirstScreen(state?.run);
    const mayChoosePace = isFirstScreen || (pace === 'breath' && state?.run.state !== 'TERMINAL_COMPLETE');
    const hasMoreToShow = !isFirstScreen && !privacy.showsDetails && !privacy.isCovered;
    const startOver = { label: msg('Start over'), act: () => (this.agent?.restart(), this.focus()) };
    return [
      ...(nudged ? this.replies.items(nudged, this.opening.source === 'nudge') : []),
      ...(mayChoosePace ? paceItems(pace, this.settings.pace, this.choosePace) : [startOver]),
      ...(hasMoreToShow ? [{ label: msg('Show this meeting'), act: privacy.showDetails }] : []),
      ...this.menuItems,
    ];
  }

  private renderContext(pace: Pace): TemplateResult {
    const outcome = this.nudged ? this.replies.renderOutcome(this.nudged) : nothing;
    const namesMeeting = isOnFirstScreen(this.state?.run) && pace !== 'breath';
    return html`<div slot="context">
      ${this.isBeforeStart ? html`<slot name="notices"></slot><slot name="context"></slot>` : nothing}
      <slot name="waiting"></slot>
      ${namesMeeting ? renderMeetingLine(this, this.givenName, outcome) : nothing}
      ${renderRunNotices(this, () => this.agent?.restart())} ${this.renderError()}
    </div>`;
  }

  /** Done would throw away intentions that are being set ahead, so it waits for them. */
  private renderFinish(isOver: boolean): TemplateResult {
    const join = joinLink(this.meeting?.joinUrl, this.onJoin, 'primary');
    const done = html`<button class=${join === nothing ? 'primary' : 'secondary'} @click=${() => this.emit('done')}>
      ${msg('Done')}
    </button>`;
    return html`<div slot="finish">${isOver && !isUnderWay(this.state) ? done : nothing} ${join}</div>`;
  }

  private renderShowIntention(): TemplateResult {
    return html`<button slot="intention" class="link" @click=${this.privacy.showDetails}>
      ${msg('Show my intention')}
    </button>`;
  }

  private renderPhoneOffer(intention: string | undefined): TemplateResult | typeof nothing {
    if (!intention || !this.meeting?.followsTravel || !this.settings.phoneAddress) return nothing;
    return html`<phone-offer slot="after" .intention=${intention} .clientName=${this.clientName}></phone-offer>`;
  }

  private renderOffer(state: RitualState): TemplateResult {
    const setDrafts = ({ detail }: CustomEvent<DraftChange>): void =>
      Object.entries(detail).forEach(([key, text]) => this.agent?.[INTERNALS].setExtraDraft(key, text));
    return html`<closing-offer
      slot="after"
      .state=${state}
      .offer=${this.offer}
      .meeting=${this.meeting}
      @drafts-change=${setDrafts}
      @carry-accepted=${this.reporter.carryIntention}
    ></closing-offer>`;
  }
}

customElements.define('ritual-view', RitualView);
