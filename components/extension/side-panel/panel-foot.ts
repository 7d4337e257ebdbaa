import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { startOfDay, userZone } from '../../../core/calendar/zone.js';
import { type CalendarStatus, needsAttention } from '../../../core/agenda/calendar-state.js';
import { HOUR } from '../../../core/time.js';
import '../shared/calendars/diagnostic-button.js';
import { calendarStatus, zoneAssumption } from '../shared/calendars/status.js';
import { keepFocus } from '../shared/keep-focus.js';
import { Screen } from '../shared/screen.js';
import '../shared/action-menu.js';
import type { MenuItem } from '../shared/action-menu.js';

/** The small print under the agenda: the way to pause, and where the meetings come from. */
class PanelFoot extends Screen {
  constructor() {
    super();
    keepFocus(this, () => this.emit('focus-dropped'));
  }

  override render(): TemplateResult {
    const { calendars, pausedUntil } = this.overview;
    return html`<section class="stack tight" aria-label=${msg('Nudges and calendars')}>
      ${calendars.map((calendar) => this.renderCalendar(calendar))}
      ${this.settings.nudge && pausedUntil <= this.now ? this.renderPause() : nothing} ${this.renderError()}
    </section>`;
  }

  private renderPause(): TemplateResult {
    const pause = (until: number): void => void this.attempt(() => this.host.send('pauseUntil', until));
    const items: MenuItem[] = [
      { label: msg('Pause for an hour'), act: () => pause(Date.now() + HOUR) },
      { label: msg('Pause for today'), act: () => pause(startOfDay(Date.now(), userZone(), 1)) },
    ];
    return html`<action-menu .text=${msg('Pause nudges')} .items=${items}></action-menu>`;
  }

  /** One that cannot be seen is told of at the top of the panel. */
  private renderCalendar(calendar: CalendarStatus): TemplateResult {
    const assumption = zoneAssumption(calendar.zone);
    const { tabId } = calendar;
    // Hidden events are told of in the agenda.
    const problems = calendar.problems.filter(({ code }) => code !== 'hidden-events');
    return html`${needsAttention(calendar) ? nothing : calendarStatus({ ...calendar, problems }, this.now)}
    ${problems.length > 0 && tabId !== undefined ? html`<diagnostic-button .tabId=${tabId}></diagnostic-button>` : nothing}
    ${
      assumption
        ? html`<p class="quiet">
            ${assumption}
            <button class="link" @click=${() => this.host.openSetting('calendarTimeZone')}>${msg('Change')}</button>
          </p>`
        : nothing
    }`;
  }
}

customElements.define('panel-foot', PanelFoot);
