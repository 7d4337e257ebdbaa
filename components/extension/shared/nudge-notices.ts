import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { needsAttention } from '../../../core/agenda/calendar-state.js';
import { startOfDay, userZone } from '../../../core/calendar/zone.js';
import { type Fault, NOTICES } from '../../../core/faults.js';
import { formatTime } from '../../../core/translation/formats.js';
import './calendars/calendar-alert.js';
import { describeFault } from './fault-sentences.js';
import { keepFocus } from './keep-focus.js';
import { Screen, warning } from './screen.js';

const styles = css`
  :host {
    display: contents;
  }
  p {
    margin: var(--notice-margin, 0);
  }
`;

/** Why a nudge might not come, each with the one button that puts it right. Fires `focus-dropped` as such a button goes. */
class NudgeNotices extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];

  constructor() {
    super();
    keepFocus(this, () => this.emit('focus-dropped'));
  }

  override render(): TemplateResult {
    const unseen = this.overview.calendars.filter(needsAttention);
    return html`${repeat(
      unseen,
      ({ id }) => id,
      (calendar) => html`<calendar-alert named .calendar=${calendar}></calendar-alert>`,
    )}
    ${this.overview.faults.map((fault) => this.renderFault(fault))} ${this.renderPause()} ${this.renderError()}`;
  }

  private renderFault(fault: Fault): TemplateResult | typeof nothing {
    const notice = NOTICES.find((code) => code === fault.code);
    if (!notice) return warning(describeFault(fault));
    return html`<p class="warning split">
      <span>${describeFault(fault)}</span>
      <button class="link" @click=${() => this.attempt(() => this.host.send('dismissNotice', notice))}>
        ${msg('Dismiss')}
      </button>
    </p>`;
  }

  private renderPause(): TemplateResult | typeof nothing {
    const { pausedUntil, provisional } = this.overview;
    if (provisional) return nothing;
    if (!this.settings.nudge) return html`<p class="quiet">${msg('Nudges are off.')}</p>`;
    if (pausedUntil <= this.now) return nothing;
    const isForToday = pausedUntil === startOfDay(this.now, userZone(), 1);
    return html`<p class="quiet split" role="status">
      <span
        >${isForToday ? msg('Nudges are paused for today.') : msg(str`Nudges are paused until ${formatTime(pausedUntil)}.`)}</span
      >
      <button class="link" @click=${() => this.attempt(() => this.host.send('pauseUntil', 0))}>${msg('Resume')}</button>
    </p>`;
  }
}

customElements.define('nudge-notices', NudgeNotices);
