import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { SettingName, Settings } from '../../../core/settings/settings.js';
import { warning } from '../shared/screen.js';
import { OptionsSection } from './section.js';

export interface Row {
  heading: string;
  /** What is chosen, in a few words. */
  value: string;
  /** The setting that the value chiefly tells of. If the firm has locked it, the folded row says so. */
  chief?: SettingName;
  content: TemplateResult;
  /** Sentences that the content has too, and that folding must not hide. */
  troubles?: (string | false | undefined)[];
}

interface Confirmation {
  question: string;
  yes: string;
  no: string;
  act: () => Promise<void>;
}

const styles = css`
  :host {
    border-bottom: 1px solid var(--_border);
  }
  :host(:last-child) {
    margin-top: 20px;
  }
  :host(:last-child) .fold:not([open]) h2 {
    color: var(--_muted);
  }
  .fold > summary {
    min-height: 48px;
    padding-block: 12px;
  }
  h2 {
    flex: none;
    font: inherit;
  }
  .value {
    flex: 1;
    text-align: end;
  }
  .fold[open] h2 {
    font-weight: 600;
  }
  .content {
    --gap: 18px;
    padding-block: 4px 24px;
  }
  .fold ~ .warning {
    margin-bottom: 12px;
    white-space: pre-line;
  }
  em {
    font-size: 19px;
    overflow-wrap: anywhere;
  }
  .split > input {
    flex: 1;
    min-width: 0;
  }
`;

/** A line of the settings that shows its value, and unfolds to its controls. */
export class OptionsRow extends OptionsSection {
  static override styles: CSSResultGroup = [OptionsSection.styles, styles];
  static override properties: PropertyDeclarations = { describe: { attribute: false }, isOpen: { state: true } };

  declare describe: (row: OptionsRow) => Row;
  declare private isOpen: boolean | undefined;
  private isConfirming = false;

  override render(): TemplateResult {
    const { heading, value, chief, content, troubles = [] } = this.describe(this);
    const onToggle = ({ newState }: ToggleEvent): void => void (this.isOpen = newState === 'open');
    return html`<details class="fold" @toggle=${onToggle}>
        <summary>
          <h2>${heading}</h2>
          <span class="value quiet"
            >${chief && this.isLocked(chief) ? msg(str`${value} · set by your firm`) : value}</span
          >
        </summary>
        <div class="content stack">${content}</div>
      </details>
      ${this.isOpen ? nothing : troubles.map(warning)} ${this.renderError()}`;
  }

  /** A question that was passed over must not come back. */
  override save(change: Partial<Settings>): Promise<void> {
    this.askToConfirm(false);
    return super.save(change);
  }

  /** It redraws even if the question is showing already, so that a switch that was pressed goes back. */
  askToConfirm(isConfirming = true): void {
    this.isConfirming = isConfirming;
    this.requestUpdate();
  }

  renderConfirmation({ question, yes, no, act }: Confirmation): TemplateResult | typeof nothing {
    if (!this.isConfirming) return nothing;
    const close = (): void => this.askToConfirm(false);
    return html`<div class="warning stack" role="alert">
      <p>${question}</p>
      <p class="row">
        <button class="small-button" @click=${() => act().then(close)}>${yes}</button>
        <button class="link" @click=${close}>${no}</button>
      </p>
    </div>`;
  }
}

customElements.define('options-row', OptionsRow);
