import { msg } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Day } from '../../../core/agenda/timing.js';
import { hasNoCalendar } from '../../../core/extension/forecast.js';
import '../habit/reflection-card.js';
import { keepFocus } from '../shared/keep-focus.js';
import { hasJournalPage, howToConnect } from '../shared/links.js';
import { maskLine } from '../shared/mask-controls.js';
import '../shared/nudge-notices.js';
import { renderAvatar } from '../shared/page.js';
import { Screen } from '../shared/screen.js';
import { setupNotices } from '../shared/setup-notices.js';
import './agenda/agenda-view.js';
import './kinds/week-check.js';
import './kinds/week-offer.js';
import type { WeekOffer } from './kinds/week-offer.js';
import './panel-foot.js';

const styles = css`
  :host,
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  header {
    display: flex;
    flex: none;
    gap: 9px;
    align-items: center;
    min-height: min(52px, 13dvh);
    padding-inline: var(--gutter);
  }
  h1 {
    flex: 1;
    font: italic 1.25em var(--_display-font);
  }
  @media (max-width: 260px) {
    h1 {
      opacity: 0;
    }
  }
  header .link {
    margin-inline-start: 4px;
  }
  .day {
    gap: 14px;
    padding: 6px var(--gutter) 14px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  week-check {
    flex: 1;
  }
  panel-foot {
    margin-top: auto;
  }
`;

/** The side panel between rituals: the agenda, or "Check my week". It loads apart, so that no ritual waits for it. */
class DayScreen extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = { day: { attribute: false }, isCheckingWeek: { state: true } };

  declare day: Day;
  declare private isCheckingWeek: boolean | undefined;
  /** Each check of the week starts afresh, but one that a nudge interrupts is kept. */
  private weekChecks = 0;

  constructor() {
    super();
    keepFocus(this, () => this.focus());
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('agenda-view, week-check')?.focus();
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

  override render(): TemplateResult {
    const { overview, host, isCheckingWeek } = this;
    const back = html`<button class="link" @click=${() => this.endWeekCheck(false)}>${msg('Back')}</button>`;
    const journal = html`<a class="link" href="journal.html" target="_blank">${msg('Journal')}</a>`;
    const settings = html`<button class="link" @click=${host.openOptions}>${msg('Settings')}</button>`;
    return html`<header>
        ${renderAvatar(overview)}
        <h1 class="one-line">${overview.voice.name}</h1>
        ${isCheckingWeek ? back : html`${hasJournalPage(overview) ? journal : nothing} ${settings}`}
      </header>
      ${isCheckingWeek ? this.renderWeekCheck() : this.renderDay()}`;
  }

  private renderWeekCheck(): TemplateResult {
    return html`<main @week-saved=${() => this.endWeekCheck(true)}>
      ${keyed(this.weekChecks, html`<week-check></week-check>`)}
    </main>`;
  }

  private renderDay(): TemplateResult {
    const { overview, host } = this;
    return html`<main class="day" @focus-dropped=${this.focus}>
      <nudge-notices></nudge-notices>
      ${setupNotices(overview, host)} ${maskLine(this)}
      <reflection-card></reflection-card>
      <agenda-view .day=${this.day}></agenda-view>
      <week-offer @check-week=${this.beginWeekCheck}></week-offer>
      ${hasNoCalendar(overview) ? html`<p class="quiet">${howToConnect(host)}</p>` : nothing}
      <panel-foot></panel-foot>
    </main>`;
  }
}

customElements.define('day-screen', DayScreen);
