import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { isWarmUpDue } from '../../../core/agenda/timing.js';
import { clockTime, userZone } from '../../../core/calendar/zone.js';
import { SNOOZE } from '../../../core/nudge/candidates.js';
import { canSnooze } from '../../../core/nudge/plan.js';
import { keepFocus } from '../shared/keep-focus.js';
import { meetingTitle } from '../shared/meeting-title.js';
import { Screen } from '../shared/screen.js';

/** Names the meeting that a ritual is for, and takes replies to its nudge. Fires `meeting-marked` before a mark. */
export class MeetingStrip extends Screen {
  static override properties: PropertyDeclarations = {
    meeting: { attribute: false },
    source: { attribute: false },
    showsTitle: { type: Boolean },
    snoozedUntil: { state: true },
  };

  declare meeting: AgendaMeeting;
  /** What opened the ritual, until it is begun. */
  declare source: string | undefined;
  declare showsTitle: boolean;
  declare private snoozedUntil: number | undefined;
  /** Undo then puts that earlier correction back. */
  private wasMarkedClient = false;

  constructor() {
    super();
    keepFocus(this, () => this.emit('focus-dropped'));
  }

  override render(): TemplateResult {
    const takesReplies = this.source === 'nudge' || this.source === 'popup';
    return html`<div class="split">
        <p class="quiet one-line">
          ${clockTime(this.meeting.start, userZone())} · ${meetingTitle(this.meeting, !this.showsTitle)}
        </p>
        <slot></slot>
      </div>
      <div class="row">
        ${takesReplies ? [this.renderMark(), this.renderSnooze()] : nothing}<slot name="paces"></slot>
      </div>
      ${this.renderError()}`;
  }

  private renderSnooze(): TemplateResult | typeof nothing {
    const { meeting, now } = this;
    const { nudge } = this.settings;
    if (now < (this.snoozedUntil ?? 0)) return html`<span class="quiet" role="status">Snoozed</span>`;
    const isNudged = nudge && meeting.kind === 'client' && this.overview.pausedUntil <= now;
    const isDue = this.source === 'nudge' || isWarmUpDue(meeting, now);
    const isStillToCome = meeting.nudgeAt !== undefined && meeting.nudgeAt > now;
    if (!isNudged || !isDue || isStillToCome || !canSnooze(meeting, now)) return nothing;
    const snooze = (): Promise<void> =>
      this.attempt(async () => {
        await this.host.send('snooze', meeting.id);
        this.snoozedUntil = Date.now() + SNOOZE;
      });
    return html`<button class="link" title="Snooze for a minute" aria-label="Snooze for a minute" @click=${snooze}>
      Snooze
    </button>`;
  }

  private renderMark(): TemplateResult | typeof nothing {
    const { id: meetingId, kind, corrected, practice, remembered } = this.meeting;
    const isClient = kind === 'client';
    if (practice ?? remembered ?? (!isClient && corrected !== 'series')) return nothing;
    const mark = (): Promise<void> => {
      this.emit('meeting-marked');
      const isClientMeeting = isClient ? false : this.wasMarkedClient || null;
      this.wasMarkedClient = isClient && corrected === 'series';
      return this.attempt(() => this.host.send('markMeeting', { meetingId, isClientMeeting, scope: 'series' }));
    };
    return html`${isClient ? nothing : html`<span class="quiet" role="status">No nudge</span>`}
      <button class="link" @click=${mark}>${isClient ? 'Not a client meeting' : 'Undo'}</button>`;
  }
}

customElements.define('meeting-strip', MeetingStrip);
