import {
  css,
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { endOf } from '../../../core/agenda/timing.js';
import { clockTime, userZone } from '../../../core/calendar/zone.js';
import { hasNoCalendar } from '../../../core/extension/forecast.js';
import { isUnderWay, liveMeeting, type Opening } from '../../../core/runs/opening.js';
import { meetingsBeingSet } from '../../../core/habit/intentions.js';
import type { RitualState } from '../../../core/ritual/state.js';
import { MINUTE } from '../../../core/time.js';
import './agenda/agenda-view.js';
import { calendarLinks } from '../shared/calendars/links.js';
import '../habit/reflection-card.js';
import { journalLink } from '../shared/links.js';
import { maskLine, setMasked } from '../shared/mask-controls.js';
import '../shared/nudge-notices.js';
import { RitualWindow } from '../ritual/ritual-window.js';
import { setupNotices } from '../shared/setup-notices.js';
import './kinds/week-check.js';
import './kinds/week-offer.js';
import type { WeekOffer } from './kinds/week-offer.js';
import './panel-foot.js';

/** A warm-up under way outlasts its meeting until it has been left alone for this long. */
const LEFT_ALONE = 5 * MINUTE;

/** Escape pressed twice, in haste or to close a menu, must not bring the titles back. */
const DOUBLE_ESCAPE_MS = 500;

const styles = css`
  :host {
    height: 100dvh;
  }
  header {
    display: flex;
    flex: none;
    gap: 10px;
    align-items: center;
    height: 58px;
    padding-inline: 18px;
    border-bottom: 1px solid var(--_border);
  }
  h1 {
    flex: 1;
    font: italic 1.15em var(--_display-font);
  }
  .day {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 16px 18px;
    overflow-y: auto;
  }
  /* Otherwise it sits higher than the button beside it. */
  a[slot='actions'] {
    display: flex;
    align-items: center;
  }
  .week {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }
  panel-foot {
    margin-top: auto;
  }
`;

/** The day's agenda, or the ritual. With no calendar there is only the ritual. */
export class SidePanel extends RitualWindow {
  static override styles: CSSResultGroup = [RitualWindow.styles, styles];
  static override properties: PropertyDeclarations = { waiting: { state: true }, isCheckingWeek: { state: true } };

  /** What a nudge would have opened, had a warm-up not been under way. */
  declare private waiting: Opening | undefined;
  declare private isCheckingWeek: boolean | undefined;
  private withoutCalendar: Opening = { source: 'panel' };
  /** When the advisor last did anything in a warm-up under way. */
  private busyAt = Date.now();
  private outlastsMeeting = false;
  /** Each check of the week starts afresh, but one that a nudge interrupts is kept. */
  private weekChecks = 0;
  private lastEscapeAt = -Infinity;

  private get state(): RitualState | undefined {
    return this.ritual?.opening === this.opening ? (this.ritual?.state ?? this.opening?.state) : this.opening?.state;
  }

  private get hasAgenda(): boolean {
    return this.overview.calendars.length > 0 || this.overview.meetings.length > 0;
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('ritual-view, agenda-view, week-check')?.focus();
  }

  /** A warm-up under way gives way only to one that is carried over, or to a name that was chosen. */
  override open(opening: Opening, isResumed = false): void {
    const { meeting, source, state } = opening;
    if (!isUnderWay(this.state) || state || source === 'context-menu') {
      super.open(opening, isResumed);
      this.show(opening);
    } else if (meeting && meeting.id !== this.opening?.meeting?.id) this.waiting = opening;
    else if (meeting) void this.attempt(() => this.host.send('answerNudge', meeting.id));
  }

  private show(opening: Opening | undefined): void {
    this.opening = opening;
    this.waiting = undefined;
    this.busyAt = Date.now();
    this.outlastsMeeting = opening?.state !== undefined && this.hasLostItsMeeting(opening);
    this.withoutCalendar = { source: 'panel' };
  }

  private hasLostItsMeeting(opening: Opening): boolean {
    const { meetings, provisional } = this.overview;
    return !provisional && opening.meeting !== undefined && !liveMeeting(opening, meetings, this.now);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.waiting && this.hasLostItsMeeting(this.waiting)) this.waiting = undefined;
    if (!this.opening || !this.hasLostItsMeeting(this.opening)) return;
    // Its closing may then be read in peace, too.
    this.outlastsMeeting ||= isUnderWay(this.state);
    const beingSet = meetingsBeingSet(this.state?.extraDrafts ?? {}, this.overview.meetings);
    const isWanted = this.now - this.busyAt < LEFT_ALONE || beingSet.some((meeting) => this.now < endOf(meeting));
    if (!this.outlastsMeeting || !isWanted) this.show(undefined);
  }

  protected override onEscape(event: KeyboardEvent): void {
    if (this.ritual) return super.onEscape(event);
    const isSingle = !event.repeat && event.timeStamp - this.lastEscapeAt > DOUBLE_ESCAPE_MS;
    this.lastEscapeAt = event.timeStamp;
    const closesMenu = event.composedPath().some((target) => target instanceof Element && target.role === 'menu');
    if (!closesMenu && (isSingle || !this.masked)) setMasked(this, !this.masked);
  }

  override render(): TemplateResult {
    // The agenda is kept while a ritual is open, with what can be undone.
    const showsAgenda = this.hasAgenda && !this.opening;
    const agenda = this.isCheckingWeek ? this.renderWeekCheck() : this.renderDay();
    return html`${cache(showsAgenda ? agenda : nothing)} ${showsAgenda ? nothing : this.renderOpening()}`;
  }

  private renderOpening(): TemplateResult {
    const opening = this.opening ?? this.withoutCalendar;
    const actions = this.hasAgenda
      ? html`<button slot="actions" class="link" @click=${() => this.show(undefined)}>Agenda</button>`
      : html`${journalLink(this.overview, 'actions')}
          <button slot="actions" class="link" @click=${this.host.openOptions}>Settings</button>`;
    return html`<main @state-change=${this.onStateChange}>
        ${keyed(opening, this.renderRitual(opening, [actions, this.renderWaiting()]))}
      </main>
      ${this.hasAgenda || this.overview.provisional ? nothing : this.renderFooter()}`;
  }

  private onStateChange({ detail: state }: CustomEvent<RitualState>): void {
    if (isUnderWay(state)) this.busyAt = Date.now();
  }

  private renderWaiting(): TemplateResult | typeof nothing {
    const { waiting } = this;
    if (!waiting?.meeting) return nothing;
    return html`<p slot="waiting" class="quiet split" role="status">
      Your ${clockTime(waiting.meeting.start, userZone())} is next.
      <button class="link" @click=${() => this.show(waiting)}>Warm up for it instead</button>
    </p>`;
  }

  private renderFooter(): TemplateResult {
    return html`<footer class="stack tight">
      ${this.renderHowToConnect()} ${setupNotices(this.overview, this.host)}
    </footer>`;
  }

  private renderHowToConnect(): TemplateResult {
    return html`<p class="quiet">
      For a nudge before meetings, open ${calendarLinks()} in this browser, or
      <button class="link" @click=${() => this.host.openSetting('add-calendar')}>connect another calendar</button>.
    </p>`;
  }

  private beginWeekCheck(): void {
    this.weekChecks++;
    this.isCheckingWeek = true;
  }

  private async endWeekCheck(wasSaved: boolean): Promise<void> {
    this.isCheckingWeek = false;
    await this.updateComplete;
    await this.renderRoot.querySelector<WeekOffer>('week-offer')?.resume(wasSaved);
  }

  private renderWeekCheck(): TemplateResult {
    return html`<header>
        ${this.renderAvatar()}
        <h1>${this.overview.voice.name}</h1>
        <button class="link" @click=${() => this.endWeekCheck(false)}>Back</button>
      </header>
      <main class="week" @week-saved=${() => this.endWeekCheck(true)}>
        ${keyed(this.weekChecks, html`<week-check></week-check>`)}
      </main>`;
  }

  private renderDay(): TemplateResult {
    const { overview, host } = this;
    const warmUp = ({ detail }: CustomEvent<AgendaMeeting | null>): void =>
      this.open({ source: 'agenda', meeting: detail ?? undefined });
    return html`<header>
        ${this.renderAvatar()}
        <h1>${overview.voice.name}</h1>
        ${journalLink(overview)}
        <button class="link" @click=${host.openOptions}>Settings</button>
      </header>
      <main class="day" @focus-dropped=${this.focus}>
        <nudge-notices></nudge-notices>
        ${setupNotices(overview, host)} ${maskLine(this)}
        <reflection-card></reflection-card>
        <agenda-view .day=${this.day} @warm-up=${warmUp}></agenda-view>
        <week-offer @check-week=${this.beginWeekCheck}></week-offer>
        ${hasNoCalendar(overview) ? this.renderHowToConnect() : nothing}
        <panel-foot></panel-foot>
      </main>`;
  }
}

customElements.define('side-panel', SidePanel);
