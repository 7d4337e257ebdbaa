import { msg, str } from '@lit/localize';
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AgendaMeeting } from '../../../../core/agenda/agenda-meeting.js';
import { type Day, startOf } from '../../../../core/agenda/timing.js';
import { startOfDay, userZone } from '../../../../core/calendar/zone.js';
import { needsAttention } from '../../../../core/agenda/calendar-state.js';
import { intentionFor } from '../../../../core/habit/intentions.js';
import { MINUTE } from '../../../../core/time.js';
import { forCount, formatTime } from '../../../../core/translation/formats.js';
import { joinLabel, joinLink } from '../../shared/links.js';
import { keepFocus } from '../../shared/keep-focus.js';
import { meetingTitle, titleOf } from '../../shared/meeting-title.js';
import { Screen } from '../../shared/screen.js';
import { reasonText } from '../kinds/reasons.js';
import '../../shared/action-menu.js';
import type { ActionMenu, MenuItem } from '../../shared/action-menu.js';
import { calendarNotices } from './calendar-notices.js';
import { calendarChanges, type Change, changesTo } from './changes.js';
import { agendaStyles } from './styles.js';
import { byDay, doubtsAbout, nextLine, rowNotes } from './wording.js';

/** Until then the next meeting's Join link is only in its menu. */
const JOIN_WITHIN = 15 * MINUTE;

/** The next client meeting and the rest of the day. Fires `warm-up` with the meeting chosen, if any, and `join`. */
class AgendaView extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, agendaStyles];
  static override properties: PropertyDeclarations = {
    day: { attribute: false },
    changes: { state: true },
    showsLaterDays: { state: true },
  };

  declare day: Day;
  /** What can still be undone, oldest first. */
  declare private changes: Change[];
  declare private showsLaterDays: boolean | undefined;

  constructor() {
    super();
    this.changes = [];
    keepFocus(this, () => this.focus());
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }

  /** The row may move or go, so the focus goes to Undo. */
  private make(change: Change): Promise<void> {
    return this.attempt(async () => {
      await change.make();
      this.changes = [...this.changes, change];
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>('.undo button')?.focus();
    });
  }

  private async undo(change: Change): Promise<void> {
    await this.attempt(change.undo);
    this.changes = this.changes.filter((other) => other !== change);
    await this.updateComplete;
    const menus = [...this.renderRoot.querySelectorAll<ActionMenu>('action-menu')];
    const menu = menus.find(({ name }) => name === change.meetingId);
    menu?.closest('details')?.setAttribute('open', '');
    menu?.focus();
  }

  override render(): TemplateResult {
    const { next, current, later } = this.day;
    const today = [...current, ...later];
    const clients = today.filter(({ kind }) => kind === 'client');
    const others = today.filter(({ kind }) => kind !== 'client');
    return html`<div class="stack">
      ${next ? this.renderNext(next) : this.renderNothingAhead()} ${calendarNotices(this.overview.calendars)}
      <div>
        ${clients.length > 0 ? this.renderGroup(current.some(({ kind }) => kind === 'client') ? msg('Today') : msg('Later today'), clients) : nothing}
        ${others.length > 0 ? this.renderOthers(others) : nothing} ${this.renderLaterDays()}
      </div>
      <div class="undo stack tight" role="status">${this.renderError()} ${this.renderUndo()}</div>
    </div>`;
  }

  private renderNext(meeting: AgendaMeeting): TemplateResult {
    const doubts = doubtsAbout(meeting).join(' · ');
    return html`<section class="stack" aria-label=${msg('Next meeting')}>
      <div class="stack tight">
        <p class="quiet">${nextLine(meeting, this.now)}</p>
        <div class="split">
          <h2>${meetingTitle(meeting, this.masked)}</h2>
          ${this.renderMenu(meeting)}
        </div>
        ${this.renderPlace(meeting)} ${this.renderIntention(meeting)}
        ${doubts ? html`<p class="quiet doubts">${doubts}</p>` : nothing}
      </div>
      <button class="primary" @click=${() => this.emit('warm-up', meeting)}>${msg('Warm up')}</button>
      ${startOf(meeting) - this.now <= JOIN_WITHIN ? joinLink(meeting.joinUrl, () => this.emit('join', meeting)) : nothing}
    </section>`;
  }

  private renderPlace({ place }: AgendaMeeting): TemplateResult | typeof nothing {
    return place && !this.masked ? html`<div class="quiet"><bdi>${place}</bdi></div>` : nothing;
  }

  private renderIntention(meeting: AgendaMeeting): TemplateResult | typeof nothing {
    const text = intentionFor(this.overview.intentions, meeting, this.now)?.text;
    return text && !this.masked ? html`<em class="intention serif"><bdi>${text}</bdi></em>` : nothing;
  }

  private renderNothingAhead(): TemplateResult {
    const { calendars, provisional } = this.overview;
    const isBlind = calendars.some(needsAttention);
    const isReading = provisional ?? calendars.some(({ readAt }) => readAt === undefined);
    const heading = isReading ? msg('Reading your calendar…') : msg('No client meetings ahead');
    return html`<section class="stack">
      <h2>${isBlind ? msg('I can’t tell what is ahead') : heading}</h2>
      <button class="primary" @click=${() => this.emit('warm-up')}>${msg('Warm up anyway')}</button>
    </section>`;
  }

  private renderGroup(label: string, meetings: AgendaMeeting[]): TemplateResult {
    return html`<h3 class="label">${label}</h3>
      ${this.renderRows(label, meetings)}`;
  }

  private renderOthers(events: AgendaMeeting[]): TemplateResult {
    const count = events.length;
    const label = forCount(count, msg(str`${count} other event`), msg(str`${count} other events`));
    return html`<details class="fold">
      <summary>${label}</summary>
      ${this.renderRows(label, events)}
    </details>`;
  }

  private renderRows(label: string, meetings: AgendaMeeting[]): TemplateResult {
    return html`<ul class="plain" aria-label=${label}>
      ${repeat(
        meetings,
        ({ id }) => id,
        (meeting) =>
          html`<li class=${meeting.kind === 'client' ? 'client' : 'other'}>
            <time datetime=${meeting.start}>${formatTime(meeting.start)}</time>
            <span class="title">
              ${meetingTitle(meeting, this.masked)}
              <div class="quiet">
                ${rowNotes(meeting, this.masked, this.now, this.settings.leadMinutes).join(' · ')}
              </div>
              ${this.renderPlace(meeting)} ${this.renderIntention(meeting)}
            </span>
            ${this.renderMenu(meeting)}
          </li>`,
      )}
    </ul>`;
  }

  private renderLaterDays(): TemplateResult | typeof nothing {
    const midnight = startOfDay(this.now, userZone(), 1);
    const meetings = this.overview.meetings.filter((each) => startOf(each) >= midnight && each !== this.day.next);
    if (meetings.length === 0) return nothing;
    const days = this.showsLaterDays ? byDay(meetings) : [];
    const onToggle = ({ newState }: ToggleEvent): void => void (this.showsLaterDays = newState === 'open');
    return html`<details class="fold" ?open=${this.showsLaterDays} @toggle=${onToggle}>
      <summary>${msg('Later days')}</summary>
      ${days.map(([name, ofDay]) => this.renderGroup(name, ofDay))}
    </details>`;
  }

  private renderMenu(meeting: AgendaMeeting): TemplateResult {
    const { kind, joinUrl, practice } = meeting;
    const join = joinLabel(joinUrl);
    const why = kind === 'client' ? msg('Why a client meeting?') : msg('Why no nudge?');
    const items: MenuItem[] = [
      { label: msg('Warm up'), act: () => this.emit('warm-up', meeting) },
      ...(join ? [{ label: join, href: joinUrl, act: () => this.emit('join', meeting) }] : []),
      ...(practice ? [] : [{ label: why, answer: reasonText(meeting, this.masked) }]),
      ...[...changesTo(meeting, this.host), ...calendarChanges(meeting, this.overview.calendars, this.host)].map(
        (change) => ({ ...change, act: () => void this.make(change) }),
      ),
    ];
    return html`<action-menu
      .name=${meeting.id}
      .label=${msg(str`Options for ${formatTime(meeting.start)}, ${titleOf(meeting, this.masked)}`)}
      .items=${items}
    ></action-menu>`;
  }

  private renderUndo(): TemplateResult | typeof nothing {
    const change = this.changes.at(-1);
    if (!change) return nothing;
    return html`<p class="split">
      <span id="outcome">${change.outcome}</span>
      <button class="link" aria-describedby="outcome" @click=${() => this.undo(change)}>${msg('Undo')}</button>
      <button class="dismiss" aria-label=${msg('Dismiss')} @click=${() => (this.changes = [])}>×</button>
    </p>`;
  }
}

customElements.define('agenda-view', AgendaView);
