import { type CSSResultGroup, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import type { Host } from '../../core/extension/commands.js';
import type { Overview } from '../../core/extension/overview.js';
import { screenStyles } from './styles.js';

/** A part of the extension's pages: it shows the overview, and asks the host for anything else. */
export class Screen extends LitElement {
  static override styles: CSSResultGroup = screenStyles;
  static override properties: PropertyDeclarations = {
    overview: { attribute: false },
    host: { attribute: false },
    now: { attribute: false },
    error: { state: true },
  };

  declare overview: Overview;
  declare host: Host;
  declare now: number;
  declare protected error: string | undefined;

  /** Runs what the advisor asked for, and keeps the reason if it is refused. */
  protected async attempt(action: () => Promise<unknown>): Promise<void> {
    this.error = undefined;
    try {
      await action();
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  protected renderError(): TemplateResult | typeof nothing {
    return this.error ? html`<p class="warning" role="alert">${this.error}</p>` : nothing;
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
