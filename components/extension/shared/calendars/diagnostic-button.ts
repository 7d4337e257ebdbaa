import { msg } from '@lit/localize';
import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { Screen } from '../screen.js';

/** Copies the structure of a tab's calendar, with every name and title masked, for a bug report. */
class DiagnosticButton extends Screen {
  static override properties: PropertyDeclarations = { tabId: { attribute: false }, copied: { state: true } };

  declare tabId: number;
  declare private copied: boolean | undefined;

  private copy(): Promise<void> {
    return this.attempt(async () => {
      await this.host.copyDiagnostic(this.tabId);
      this.copied = true;
    });
  }

  override render(): TemplateResult {
    return html`<button class="link" @click=${this.copy}>${msg('Copy a diagnostic')}</button>
      <span class="quiet" role="status">${this.copied ? msg('Copied, with names and titles masked.') : ''}</span>
      ${this.renderError()}`;
  }
}

customElements.define('diagnostic-button', DiagnosticButton);
