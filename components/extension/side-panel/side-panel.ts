import { msg, str } from '@lit/localize';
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
import { isUnderWay, liveMeeting, type Opening } from '../../../core/runs/opening.js';
import { meetingsBeingSet } from '../../../core/habit/intentions.js';
import type { RitualState } from '../../../core/ritual/state.js';
import { MINUTE } from '../../../core/time.js';
import { formatTime } from '../../../core/translation/formats.js';
import { isInMenu } from '../../warmup-agent/keys.js';
import { RitualWindow } from '../ritual/ritual-window.js';
import { howToConnect } from '../shared/links.js';
import { setMasked } from '../shared/mask-controls.js';
import { setupNotices } from '../shared/setup-notices.js';
import './day-screen.js';

/** A warm-up under way outlasts its meeting until it has been left alone for this long. */
const LEFT_ALONE = 5 * MINUTE;

/** Escape pressed twice, in haste or to close a menu, must not bring the titles back. */
const DOUBLE_ESCAPE_MS = 500;

const styles = css`
  :host {
    height: 100dvh;
  }
`;

const AGENDA_ICON = html`<svg width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
  <path d="M2 4h1m3 0h8M2 8h1m3 0h8M2 12h1m3 0h8" stroke="currentColor" stroke-width="1.4" stroke-linecap="round" />
</svg>`;

/** The day's agenda, or the ritual. With no calendar there is only the ritual. */
export class SidePanel extends RitualWindow {
  static override styles: CSSResultGroup = [RitualWindow.styles, styles];
  static override properties: PropertyDeclarations = { waiting: { state: true } };

  /** What a nudge would have opened, had a warm-up not been under way. */
  declare private waiting: Opening | undefined;
  private withoutCalendar: Opening = { source: 'panel' };
  /** When the advisor last did anything in a warm-up under way. */
  private busyAt = Date.now();
  private outlastsMeeting = false;
  private lastEscapeAt = -Infinity;

  private get state(): RitualState | undefined {
    return this.ritual?.opening === this.opening ? (this.ritual?.state ?? this.opening?.state) : this.opening?.state;
  }

  private get hasAgenda(): boolean {
    return this.overview.calendars.length > 0 || this.overview.meetings.length > 0;
  }

  override focus(): void {
    if (this.ritual) return super.focus();
    // It draws itself by the next task.
    setTimeout(() => this.renderRoot.querySelector<HTMLElement>('day-screen')?.focus());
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
    if (!isInMenu(event) && (isSingle || !this.masked)) setMasked(this, !this.masked);
  }

  override render(): TemplateResult {
    // The agenda is kept while a ritual is open, with what can be undone.
    const showsAgenda = this.hasAgenda && !this.opening;
    return html`${cache(showsAgenda ? this.renderDay() : nothing)} ${showsAgenda ? nothing : this.renderOpening()}`;
  }

  private renderDay(): TemplateResult {
    const warmUp = ({ detail }: CustomEvent<AgendaMeeting | null>): void =>
      this.open({ source: 'agenda', meeting: detail ?? undefined });
    return html`<day-screen .day=${this.day} @warm-up=${warmUp}></day-screen>`;
  }

  private renderOpening(): TemplateResult {
    const opening = this.opening ?? this.withoutCalendar;
    const leave = (): void => {
      this.show(undefined);
      this.requestUpdate();
    };
    const toAgenda = html`<button slot="actions" class="icon" title=${msg('Agenda')} @click=${leave}>
      ${AGENDA_ICON}
    </button>`;
    return html`<main @state-change=${this.onStateChange} @done=${leave}>
        ${keyed(opening, this.renderRitual(opening, [this.hasAgenda ? toAgenda : nothing, this.renderWaiting()]))}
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
      ${msg(str`Your ${formatTime(waiting.meeting.start)} is next.`)}
      <button class="link" @click=${() => this.show(waiting)}>${msg('Warm up for it instead')}</button>
    </p>`;
  }

  private renderFooter(): TemplateResult {
    return html`<footer class="stack tight">
      <p class="quiet">${howToConnect(this.host)}</p>
      ${setupNotices(this.overview, this.host)}
    </footer>`;
  }
}

customElements.define('side-panel', SidePanel);
