import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type ExtraCalendar, hasShared } from '../../../../core/calendar/graph/account.js';
import { throwIfFailed } from '../../shared/calendars/failure-sentences.js';
import { OptionsSection } from '../section.js';

const styles = css`
  label {
    display: flex;
    gap: 10px;
    align-items: baseline;
    overflow-wrap: anywhere;
  }
  input {
    flex: none;
  }
`;

/** The account's other calendars, to tick. They are asked for only once it is unfolded, since their names are private. */
class AccountCalendars extends OptionsSection {
  static override styles: CSSResultGroup = [OptionsSection.styles, styles];
  static override properties: PropertyDeclarations = {
    open: { type: Boolean },
    calendars: { state: true },
    ticked: { state: true },
  };

  declare open: boolean;
  declare private calendars: ExtraCalendar[] | undefined;
  declare private ticked: string[];
  /** Ticks are saved in order, each on top of what the one before left. */
  private saving = Promise.resolve();

  override render(): TemplateResult {
    return html`<details ?open=${this.open} @toggle=${this.load}>
      <summary>${msg('Choose calendars')}</summary>
      <div class="stack tight">${this.renderList()} ${this.renderError()}</div>
    </details>`;
  }

  private renderList(): TemplateResult {
    const { calendars } = this;
    if (!calendars) return html`<p class="quiet" role="status">${msg('Looking for your calendars…')}</p>`;
    return html`<label><input type="checkbox" checked disabled /> ${msg('Your main calendar')}</label>
      ${calendars.map((calendar, index) => this.renderCalendar(calendar, index + 1))}
      ${
        hasShared(calendars)
          ? html`<p class="quiet">
              ${msg('A shared calendar needs a wider permission, which Microsoft asks for when you first tick one.')}
            </p>`
          : nothing
      }`;
  }

  private renderCalendar({ id, name, sharedBy }: ExtraCalendar, index: number): TemplateResult {
    const onChange = ({ target }: Event): void => {
      const isTicked = (target as HTMLInputElement).checked;
      this.saving = this.saving.then(() => this.attempt(() => this.choose(id, isTicked)));
    };
    return html`<label>
      <input type="checkbox" .checked=${live(this.ticked.includes(id))} @change=${onChange} />
      <span>
        <bdi>${this.masked ? msg(str`Calendar ${index + 1}`) : name}</bdi>
        ${sharedBy && !this.masked ? html`<span class="quiet">· ${msg(html`shared by <bdi>${sharedBy}</bdi>`)}</span>` : nothing}
      </span>
    </label>`;
  }

  private async load({ target }: Event): Promise<void> {
    if (!(target as HTMLDetailsElement).open) return;
    await this.attempt(async () => {
      const { calendars, ticked, failure } = await this.host.send('listAccountCalendars');
      [this.calendars, this.ticked] = [calendars, ticked];
      throwIfFailed(failure);
    });
  }

  private async choose(id: string, isTicked: boolean): Promise<void> {
    const before = this.ticked;
    this.ticked = isTicked ? [...before, id] : before.filter((other) => other !== id);
    const chosen = this.calendars?.filter((calendar) => this.ticked.includes(calendar.id)) ?? [];
    try {
      throwIfFailed(await this.host.send('chooseAccountCalendars', chosen));
      this.emit('settings-saved');
    } catch (error) {
      this.ticked = before;
      throw error;
    }
  }
}

customElements.define('account-calendars', AccountCalendars);
