import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { SettingName } from '../../../core/settings/settings.js';
import { OptionsSection } from './section.js';

export interface Row {
  heading: string;
  /** What is chosen, in a few words. */
  value: string;
  /** The setting that the value chiefly tells of. If the firm has locked it, the folded row says so. */
  chief?: SettingName;
  content: TemplateResult;
  /** Sentences that the content has too, and that folding must not hide. */
  troubles?: string[];
}

const styles = css`
  :host {
    border-bottom: 1px solid var(--_border);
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
  }
`;

/** A line of the settings that shows its value, and unfolds to its controls. */
export abstract class OptionsRow extends OptionsSection {
  static override styles: CSSResultGroup = [OptionsSection.styles, styles];
  static override properties: PropertyDeclarations = { isOpen: { state: true } };

  declare private isOpen: boolean | undefined;

  protected abstract describe(): Row;

  override render(): TemplateResult {
    const { heading, value, chief, content, troubles = [] } = this.describe();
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
      ${this.isOpen ? nothing : troubles.map((trouble) => html`<p class="warning">${trouble}</p>`)}
      ${this.renderError()}`;
  }
}
