import { msg } from '@lit/localize';
import { css, type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { html as staticHtml, literal } from 'lit/static-html.js';
import { describeFault } from '../shared/fault-sentences.js';
import { Page, renderAvatar, tabStyles } from '../shared/page.js';
import { setupNotices } from '../shared/setup-notices.js';
import './advanced-options.js';
import './breathing-options.js';
import './calendar-card.js';
import './client-options.js';
import './intention-options.js';
import './journal-options.js';
import './language-options.js';
import './nudge-options.js';
import './pace-options.js';
import './phone-options.js';
import './privacy-options.js';

const PHONE_ROW = literal`phone-options`;
const ROWS = [
  literal`nudge-options`,
  literal`client-options`,
  literal`pace-options`,
  literal`intention-options`,
  literal`breathing-options`,
  PHONE_ROW,
  literal`journal-options`,
  literal`privacy-options`,
  literal`language-options`,
  literal`advanced-options`,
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
      ${setupNotices(this.overview, this.host)}
      ${this.overview.faults.map((fault) => html`<p class="warning">${describeFault(fault)}</p>`)}
      ${this.overview.provisional ? html`<p>${msg('Checking what your firm allows…')}</p>` : this.renderSettings()}
      <p role="status">${this.saved ? msg('Saved') : ''}</p>
    </main>`;
  }

  private renderSettings(): TemplateResult {
    const rows = ROWS.filter((tag) => tag !== PHONE_ROW || this.settings.phoneAddress);
    return html`<calendar-card></calendar-card>
      <div>${rows.map((tag) => staticHtml`<${tag}></${tag}>`)}</div>`;
  }
}

customElements.define('options-page', OptionsPage);
