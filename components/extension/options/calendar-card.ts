import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { startOfDay, userZone } from '../../../core/calendar/zone.js';
import { type Forecast, forecast } from '../../../core/extension/forecast.js';
import type { Overview } from '../../../core/extension/overview.js';
import { formatDate, formatTime } from '../../../core/translation/formats.js';
import '../shared/nudge-check.js';
import './add-calendar.js';
import './calendar-list.js';
import { OptionsSection, setByFirm } from './section.js';

const styles = css`
  h2 {
    font-size: clamp(20px, 5.6vw, 26px);
  }
  h2:focus-visible {
    outline: none;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .actions button {
    flex: 1;
    padding-inline: 10px;
    white-space: nowrap;
  }
  .actions .secondary {
    border-color: var(--_border);
    background: var(--_background);
    color: inherit;
  }
  .actions [aria-expanded='true'] {
    border-color: var(--_accent);
  }
  [hidden] {
    display: none;
  }
`;

function nextNudge(instant: number, now: number): string {
  const timeZone = userZone();
  const time = formatTime(instant, timeZone);
  if (instant < startOfDay(now, timeZone, 1)) return msg(str`Your next nudge is at ${time}`);
  if (instant < startOfDay(now, timeZone, 2)) return msg(str`Your next nudge is tomorrow at ${time}`);
  return msg(str`Your next nudge is on ${formatDate(instant, { weekday: 'long', timeZone })} at ${time}`);
}

/** A headline, and a note below it. Neither names a meeting. */
function describeForecast(coming: Forecast, { settings, pausedUntil }: Overview, now: number): string[] {
  switch (coming.state) {
    case 'off':
      return [msg('Nudges are off')];
    case 'paused':
      return pausedUntil === startOfDay(now, userZone(), 1)
        ? [msg('Nudges are paused for today')]
        : [msg(str`Nudges are paused until ${formatTime(pausedUntil)}`)];
    case 'unseen':
      return coming.nudgeAt === undefined
        ? [msg('I cannot see your calendar'), msg('No nudge will come until I can.')]
        : [
            msg('I cannot see your calendar'),
            `${nextNudge(coming.nudgeAt, now)}. ${msg('That is from what I last saw.')}`,
          ];
    case 'coming':
      return [nextNudge(coming.nudgeAt, now)];
    case 'unconnected':
      return [msg('No calendar is connected'), msg('Add one to be nudged before meetings.')];
    case 'none':
      return settings.workingHoursOnly
        ? [msg('No nudge is coming up'), msg('I see no further client meeting in your working hours.')]
        : [msg('No nudge is coming up'), msg('I see no further client meeting.')];
  }
}

/** The top of the settings: when the next nudge comes, and the calendars that it comes from. */
class CalendarCard extends OptionsSection {
  static override styles: CSSResultGroup = [OptionsSection.styles, styles];
  static override properties: PropertyDeclarations = { isAdding: { state: true }, hasTested: { state: true } };

  declare private isAdding: boolean;
  declare private hasTested: boolean | undefined;

  constructor() {
    super();
    this.isAdding = location.hash === '#add-calendar';
  }

  override render(): TemplateResult {
    const { overview, now, isAdding } = this;
    const coming = forecast(overview, now);
    const { state } = coming;
    const [headline, note] = describeForecast(coming, overview, now);
    return html`<section class="card stack" aria-labelledby="headline" @focus-dropped=${this.refocus}>
      <div class="stack tight" aria-live="polite">
        <h2 id="headline" tabindex="-1">${headline}</h2>
        ${note ? html`<p class="quiet">${note}</p>` : nothing}
      </div>
      ${this.renderRemedy(state)}
      <calendar-list .namesFiles=${isAdding}></calendar-list>
      <div class="actions">
        <button
          id="add-calendar"
          class=${state === 'unconnected' ? 'primary' : 'secondary'}
          aria-expanded=${isAdding}
          aria-controls="ways"
          @click=${() => (this.isAdding = !isAdding)}
        >
          ${msg('Add a calendar')}
        </button>
        ${state === 'off' ? nothing : html`<button class="secondary" @click=${this.testNudge}>${msg('Test the nudge')}</button>`}
      </div>
      <div role="status">${this.hasTested && state !== 'off' ? html`<nudge-check></nudge-check>` : nothing}</div>
      ${this.renderError()}
      <add-calendar id="ways" ?hidden=${!isAdding} @error-shown=${() => (this.isAdding = true)}></add-calendar>
    </section>`;
  }

  private renderRemedy(state: Forecast['state']): TemplateResult | typeof nothing {
    const offer = (label: string, act: () => Promise<void>): TemplateResult =>
      html`<p><button class="primary" @click=${() => this.attempt(act)}>${label}</button></p>`;
    if (state === 'paused') return offer(msg('Resume'), () => this.host.send('pauseUntil', 0));
    if (state !== 'off') return nothing;
    if (this.isLocked('nudge')) return html`<p>${setByFirm()}</p>`;
    return offer(msg('Switch nudges on'), () => this.store({ nudge: true }));
  }

  private testNudge(): Promise<void> {
    this.hasTested = false;
    return this.attempt(async () => {
      await this.host.send('startPractice');
      this.hasTested = true;
    });
  }
}

customElements.define('calendar-card', CalendarCard);
