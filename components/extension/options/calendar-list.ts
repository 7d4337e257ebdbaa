import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type CalendarStatus, needsAttention } from '../../../core/agenda/calendar-state.js';
import { hostOfPattern } from '../../../core/network/address.js';
import '../shared/calendars/calendar-alert.js';
import '../shared/calendars/calendar-choice.js';
import { calendarName, calendarTroubles, lastRead, zoneAssumption } from '../shared/calendars/status.js';
import { maskLine } from '../shared/mask-controls.js';
import { OptionsSection, setByFirm } from './section.js';

interface Line {
  key: string;
  name: string;
  state: string;
  mark: 'good' | 'bad' | 'waiting';
  /** Shown once the line is unfolded. */
  about: TemplateResult;
  troubles?: TemplateResult;
}

const MARKS = { good: '✓', bad: '!', waiting: '…' };

const styles = css`
  :host {
    display: contents;
  }
  li {
    overflow-wrap: anywhere;
  }
  .name {
    flex: 1;
  }
  .mark {
    width: 12px;
    color: var(--_accent);
    font-weight: 600;
    text-align: center;
  }
  .bad {
    color: var(--warning);
  }
  calendar-choice {
    margin-top: 8px;
  }
  .about {
    padding: 2px 0 8px 22px;
  }
  .small-button {
    background: var(--_background);
  }
`;

/** Pages, addresses and files, as one list. A line unfolds to say more, and to be removed. */
class CalendarList extends OptionsSection {
  static override styles: CSSResultGroup = [OptionsSection.styles, styles];
  static override properties: PropertyDeclarations = { namesFiles: { attribute: false } };

  /** An imported invitation is often named after its meeting, so a file's name is not shown unasked. */
  declare namesFiles: boolean;

  override render(): TemplateResult {
    const { calendars, sites } = this.overview;
    const unread = sites.filter((site) => !calendars.some((calendar) => this.siteOf(calendar) === site));
    const lines = [...calendars.map((each) => this.calendarLine(each)), ...unread.map((site) => this.siteLine(site))];
    const items = repeat(lines, ({ key }) => key, renderLine);
    return html`${
      lines.length > 0
        ? html`<ul class="plain stack tight" aria-label=${msg('Calendars')}>
            ${items}
          </ul>`
        : nothing
    }
    ${this.renderError()}`;
  }

  private siteOf({ kind, name }: CalendarStatus): string | undefined {
    return kind === 'page' ? this.overview.sites.find((site) => hostOfPattern(site) === name) : undefined;
  }

  private calendarLine(calendar: CalendarStatus): Line {
    const isUnseen = needsAttention(calendar);
    return {
      key: calendar.id,
      name: calendarName(calendar, this.namesFiles),
      state: isUnseen ? msg('cannot be seen') : lastRead(calendar, this.now),
      mark: isUnseen ? 'bad' : calendar.readAt === undefined ? 'waiting' : 'good',
      about: calendar.kind === 'page' ? this.aboutPage(calendar) : this.aboutSubscription(calendar),
      troubles: isUnseen ? html`<calendar-alert .calendar=${calendar}></calendar-alert>` : calendarTroubles(calendar),
    };
  }

  private siteLine(site: string): Line {
    const about = html`<p class="quiet">${msg('Its calendar is read while it is open in this browser.')}</p>
      <p>${this.removeSite(site)}</p>`;
    return { key: site, name: hostOfPattern(site), state: msg('not read yet'), mark: 'waiting', about };
  }

  private aboutPage(page: CalendarStatus): TemplateResult {
    const site = this.siteOf(page);
    return html`<p class="quiet">
        ${msg('It is read while it is open in this browser.')}
        ${site ? nothing : msg('It returns to this list whenever it is read.')} ${zoneAssumption(page.zone)}
      </p>
      <p>
        ${site ? this.removeSite(site) : this.removeButton(page.name, () => this.host.send('removeCalendar', page.id))}
      </p>
      ${page.choices?.length ? html`<calendar-choice .page=${page}></calendar-choice>${maskLine(this)}` : nothing}`;
  }

  private aboutSubscription(calendar: CalendarStatus): TemplateResult {
    const { id, kind, address } = calendar;
    const name = calendarName(calendar, true);
    const refresh = html`<button
      class="small-button"
      @click=${() => this.attempt(() => this.host.send('refreshCalendars'))}
    >
      ${msg('Refresh now')}
    </button>`;
    return html`<p class="quiet">
        ${kind === 'file' ? msg(html`<bdi>${name}</bdi> is kept on this computer until you remove it. It does not update.`) : address}
      </p>
      <p class="row">
        ${kind === 'file' ? nothing : refresh}
        ${calendar.setByFirm ? setByFirm() : this.removeButton(name, () => this.host.send('removeCalendar', id))}
      </p>`;
  }

  private removeSite(site: string): TemplateResult {
    if (this.overview.policy.calendarSites.includes(site)) return setByFirm();
    return this.removeButton(hostOfPattern(site), () => this.host.send('removeSite', site));
  }

  private removeButton(what: string, remove: () => Promise<void>): TemplateResult {
    return html`<button class="link" aria-label=${msg(str`Remove ${what}`)} @click=${() => this.attempt(remove)}>
      ${msg('Remove')}
    </button>`;
  }
}

const renderLine = ({ name, state, mark, about, troubles }: Line): TemplateResult =>
  html`<li class="stack tight">
    <details class="fold">
      <summary>
        <span class="mark ${mark}" aria-hidden="true">${MARKS[mark]}</span>
        <span class="name"><bdi>${name}</bdi> <span class="quiet">· ${state}</span></span>
      </summary>
      <div class="about stack tight">${about}</div>
    </details>
    ${troubles}
  </li>`;

customElements.define('calendar-list', CalendarList);
