import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { type Week, type WeekRow, weekToCheck } from '../../../../core/agenda/kinds/week.js';
import { formatDate, formatTime } from '../../../../core/translation/formats.js';
import { maskLine } from '../../shared/mask-controls.js';
import { Screen } from '../../shared/screen.js';

const headings = (): [keyof Week, string][] => [
  ['unsure', msg('I’m unsure')],
  ['clients', msg('With clients')],
  ['others', msg('Not with clients')],
];

const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .list {
    flex: 1;
    padding: 6px var(--gutter) 16px;
    scrollbar-width: thin;
    overflow-y: auto;
  }
  h2 {
    font-size: 26px;
    outline: none;
  }
  .event {
    border-bottom: 1px solid var(--_border);
  }
  label {
    display: flex;
    flex: 1 1 9em;
    gap: 12px;
    align-items: center;
    min-width: 0;
    min-height: 42px;
    font-size: 14px;
    padding-block: 6px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
  }
  @media not (forced-colors: active) {
    input {
      border: 1px solid var(--_muted);
      border-radius: 7px;
      appearance: none;
      color: var(--_on-accent);
      font-size: 13px;
      line-height: 18px;
      text-align: center;
    }
    input:checked {
      border-color: var(--_accent);
      background: var(--_accent);
    }
    input:checked::before {
      content: '✓' / '';
    }
  }
  .when {
    white-space: nowrap;
  }
  footer {
    padding: 8px var(--gutter) min(20px, 3dvh);
  }
`;

function whenOf([{ start }, ...repeats]: WeekRow): string {
  if (repeats.length > 0) return msg(str`${repeats.length + 1} times`);
  const day = formatDate(start, { weekday: 'short' });
  return `${day} ${formatTime(start)}`;
}

/** "Check my week": the next seven days' events, to tick those with clients. Fires `week-saved`. */
class WeekCheck extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = { isSaving: { state: true } };

  declare private isSaving: boolean | undefined;
  /** As it stood when it was opened, so that no row moves under the pointer, and none is saved unseen. */
  private week: Week | undefined;
  private readonly ticks = new Map<WeekRow, boolean>();

  override focus(): void {
    this.renderRoot.querySelector('h2')?.focus();
  }

  protected override firstUpdated(): void {
    this.focus();
  }

  private isTicked(row: WeekRow): boolean {
    return this.ticks.get(row) ?? row[0].kind === 'client';
  }

  private async saveRows(rows: WeekRow[]): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    await this.attempt(async () => {
      const answers = rows.flatMap((row) => row.map(({ id }) => ({ meetingId: id, isClient: this.isTicked(row) })));
      await this.host.send('checkWeek', answers);
      this.emit('week-saved');
    });
    this.isSaving = false;
  }

  override render(): TemplateResult {
    const week = (this.week ??= weekToCheck(this.overview.meetings, this.now));
    const rows = Object.values(week).flat();
    return html`<div class="list stack">
        <div class="stack tight">
          <h2 tabindex="-1">${msg('Which are with clients?')}</h2>
          <p class="quiet">${msg('I learn how you write, on this computer only.')}</p>
        </div>
        ${rows.length === 0 ? html`<p>${msg('There is nothing to check in the next seven days.')}</p>` : nothing}
        ${this.masked ? maskLine(this) : headings().map(([group, heading]) => this.renderGroup(heading, week[group]))}
      </div>
      <footer class="stack tight">
        ${this.renderError()}
        ${rows.length > 0 && !this.masked ? html`<button class="primary" @click=${() => this.saveRows(rows)}>${msg('Save')}</button>` : nothing}
      </footer>`;
  }

  private renderGroup(heading: string, rows: WeekRow[]): TemplateResult | typeof nothing {
    if (rows.length === 0) return nothing;
    return html`<fieldset>
      <legend class="label">${heading}</legend>
      ${rows.map((row) => this.renderRow(row))}
    </fieldset>`;
  }

  private renderRow(row: WeekRow): TemplateResult {
    const onChange = ({ target }: Event): void => void this.ticks.set(row, (target as HTMLInputElement).checked);
    return html`<div class="event split">
      <label>
        <input type="checkbox" aria-description=${whenOf(row)} .checked=${this.isTicked(row)} @change=${onChange} />
        <bdi>${row[0].title}</bdi>
      </label>
      <span class="when quiet" aria-hidden="true">${whenOf(row)}</span>
    </div>`;
  }
}

customElements.define('week-check', WeekCheck);
