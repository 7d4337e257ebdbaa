import { msg } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { describeFault } from '../shared/fault-sentences.js';
import { Page, renderAvatar, tabStyles } from '../shared/page.js';
import { setupNotices } from '../shared/setup-notices.js';
import { warning } from '../shared/screen.js';
import './calendar-card.js';
import './row.js';
import { advancedRow } from './rows/advanced.js';
import { breathingRow } from './rows/breathing.js';
import { clientsRow } from './rows/clients.js';
import { intentionsRow } from './rows/intentions.js';
import { journalRow } from './rows/journal.js';
import { languageRow } from './rows/language.js';
import { nudgeRow } from './rows/nudge.js';
import { paceRow } from './rows/pace.js';
import { phoneRow } from './rows/phone.js';
import { privacyRow } from './rows/privacy.js';

const ROWS = [
  nudgeRow,
  clientsRow,
  paceRow,
  intentionsRow,
  breathingRow,
  phoneRow,
  journalRow,
  privacyRow,
  languageRow,
  advancedRow,
];
const SAVED_SHOWS_FOR = 2000;

const styles = css`
  main.stack {
    max-width: 620px;
  }
  [role='status']:not(:empty) {
    position: fixed;
    inset: auto 24px 24px auto;
    padding: 8px 18px;
    border-radius: 20px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
  }
`;

export class OptionsPage extends Page {
  static override styles: CSSResultGroup = [Page.styles, tabStyles, styles];
  static override properties: PropertyDeclarations = { saved: { state: true } };

  declare private saved: boolean | undefined;
  private savedTimer?: ReturnType<typeof setTimeout>;

  private showSaved(): void {
    this.saved = true;
    clearTimeout(this.savedTimer);
    this.savedTimer = setTimeout(() => (this.saved = false), SAVED_SHOWS_FOR);
  }

  override get documentTitle(): string {
    return msg('Settings · Warm-Up with Lydia');
  }

  override render(): TemplateResult {
    return html`<main class="stack" @settings-saved=${this.showSaved}>
      <header>
        ${renderAvatar(this.overview)}
        <h1>${msg('Settings')}</h1>
      </header>
      ${setupNotices(this.overview, this.host)} ${this.overview.faults.map(describeFault).map(warning)}
      ${this.overview.provisional ? html`<p>${msg('Checking what your firm allows…')}</p>` : this.renderSettings()}
      <p role="status">${this.saved ? msg('Saved') : ''}</p>
    </main>`;
  }

  private renderSettings(): TemplateResult {
    const row = (describe: (typeof ROWS)[number]): unknown =>
      describe === phoneRow && !this.settings.phoneAddress
        ? nothing
        : html`<options-row .describe=${describe}></options-row>`;
    return html`<calendar-card></calendar-card>
      <div>${ROWS.map(row)}</div>`;
  }
}

customElements.define('options-page', OptionsPage);
