import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { CalendarStatus } from '../../../../core/agenda/calendar-state.js';
import type { ListedCalendar } from '../../../../core/agenda/page-calendars.js';
import { formatDate } from '../../../../core/translation/formats.js';
import { formStyles } from '../form-styles.js';
import { Screen } from '../screen.js';

const styles = css`
  legend {
    margin-bottom: 6px;
    font-weight: 600;
  }
  fieldset label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 10px;
    align-items: baseline;
    padding-block: 4px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  label .quiet {
    grid-column: 2;
  }
  button {
    margin-top: 6px;
  }
  input {
    margin: 0;
  }
`;

const dayAndTime = (start: string): string =>
  formatDate(start, { weekday: 'short', hour: 'numeric', minute: '2-digit' });

/** The calendars that a page shows, with the advisor's own ticked. As a question it waits for Save. */
class CalendarChoice extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, formStyles, styles];
  static override properties: PropertyDeclarations = { page: { attribute: false }, asks: { type: Boolean } };

  declare page: CalendarStatus;
  declare asks: boolean;

  override render(): TemplateResult {
    const { name, choices = [] } = this.page;
    return html`<form
      class="stack tight ${this.asks ? 'card' : ''}"
      @submit=${this.saveTicks}
      @change=${this.asks ? nothing : this.saveTicks}
    >
      <fieldset aria-describedby="effect">
        <legend>${msg('Which of these calendars are yours?')}</legend>
        ${repeat(
          choices,
          ({ id }) => id,
          (calendar, index) => this.renderCalendar(calendar, index),
        )}
      </fieldset>
      <p id="effect" class="quiet">${msg(html`<bdi>${name}</bdi> shows them all. Only the ticked ones are nudged.`)}</p>
      ${this.asks ? html`<button class="secondary">${msg('Save calendars')}</button>` : nothing} ${this.renderError()}
    </form>`;
  }

  private renderCalendar({ id, isMine, name, samples = [] }: ListedCalendar, index: number): TemplateResult {
    const shownName = this.masked ? undefined : name;
    const events = samples.map(({ title, start }) => (this.masked ? dayAndTime(start) : title)).join(' · ');
    return html`<label>
      <input type="checkbox" name=${id} .checked=${isMine} />
      <bdi>${shownName ?? msg(str`Calendar ${index + 1}`)}</bdi>
      ${shownName ? nothing : html`<bdi class="quiet">${events || msg('Open it to see its events here.')}</bdi>`}
    </label>`;
  }

  private saveTicks(event: Event): Promise<void> {
    event.preventDefault();
    const ticked = new FormData(event.currentTarget as HTMLFormElement);
    const { id: source, choices = [] } = this.page;
    const answers = choices.map(({ id }) => ({ id, source, isMine: ticked.has(id), decidedBy: 'advisor' as const }));
    return this.attempt(async () => {
      await this.host.send('choosePageCalendars', source, answers);
      this.emit('settings-saved');
    });
  }
}

customElements.define('calendar-choice', CalendarChoice);
