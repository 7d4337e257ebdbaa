import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { clockTime, timeAgo } from '../../../core/agenda/wording.js';
import { needsSignIn } from '../../../core/calendar/graph/failures.js';
import { startOfDay, userZone } from '../../../core/calendar/zone.js';
import { type CalendarStatus, needsAttention } from '../../../core/extension/overview.js';
import { DAY } from '../../../core/time.js';
import { describeFault } from './fault-sentences.js';
import { keepFocus } from './keep-focus.js';
import { Screen } from './screen.js';

const styles = css`
  :host {
    display: contents;
  }
  p {
    margin: var(--notice-margin, 0);
  }
  .warning {
    padding-block: 10px;
  }
  b {
    display: block;
    font-weight: 600;
  }
  .small-button {
    background: var(--_background);
  }
`;

export function causeOf({ stale, readAt, health, problems }: CalendarStatus, now: number): string {
  if (stale === 'asleep') return 'Its tab is asleep.';
  if (health?.failure) return health.failure.message;
  if (stale === 'unread' || readAt === undefined) return 'It has not been read since the browser started.';
  if (stale) return now - readAt > DAY ? `It was last read ${timeAgo(readAt, now)}.` : 'Its tab is not showing today.';
  return problems.map(({ message }) => message).join(' ');
}

export function remedyFor({ kind, stale, health }: CalendarStatus): string {
  if (needsSignIn(health?.failure)) return 'Sign in again';
  if (kind !== 'page') return 'Try again';
  return stale === 'asleep' ? 'Wake it' : 'Open it';
}

/** Why a nudge might not come, each with the one button that mends it. Fires `focus-dropped` as such a button goes. */
export class NudgeNotices extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];

  constructor() {
    super();
    keepFocus(this, () => this.emit('focus-dropped'));
  }

  override render(): TemplateResult {
    const unseen = this.overview.calendars.filter(needsAttention);
    return html`${unseen.map((calendar) => this.renderUnseen(calendar))}
    ${this.overview.faults.map((fault) => html`<p class="warning">${describeFault(fault)}</p>`)} ${this.renderPause()}
    ${this.renderError()}`;
  }

  private renderUnseen(calendar: CalendarStatus): TemplateResult {
    return html`<p class="warning split" role="status">
      <span
        ><b>I cannot see <bdi>${calendar.name}</bdi></b> ${causeOf(calendar, this.now)}</span
      >
      <button class="small-button" @click=${() => this.attempt(() => this.host.send('mendCalendar', calendar.id))}>
        ${remedyFor(calendar)}
      </button>
    </p>`;
  }

  private renderPause(): TemplateResult | typeof nothing {
    const { pausedUntil, provisional } = this.overview;
    if (provisional) return nothing;
    if (!this.settings.nudge) return html`<p class="quiet">Nudges are off.</p>`;
    if (pausedUntil <= this.now) return nothing;
    const isForToday = pausedUntil === startOfDay(this.now, userZone(), 1);
    return html`<p class="quiet split" role="status">
      <span>Nudges are paused ${isForToday ? 'for today' : `until ${clockTime(pausedUntil, userZone())}`}.</span>
      <button class="link" @click=${() => this.attempt(() => this.host.send('pauseUntil', 0))}>Resume</button>
    </p>`;
  }
}

customElements.define('nudge-notices', NudgeNotices);
