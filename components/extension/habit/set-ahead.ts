import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { clockTime } from '../../../core/agenda/wording.js';
import { userZone } from '../../../core/calendar/zone.js';
import { plural } from '../../../core/plural.js';
import { isBlank } from '../../../core/ritual/text.js';
import { meetingTitle } from '../shared/meeting-title.js';
import { Screen } from '../shared/screen.js';

const styles = css`
  form {
    text-align: start;
  }
  input {
    min-height: 40px;
    padding: 6px 12px;
    border: 1px solid var(--_muted);
    border-radius: 12px;
    background: none;
  }
  form[hidden] {
    display: none;
  }
  .objection {
    text-align: start;
    white-space: pre-line;
  }
`;

/** Takes an intention for each of the meetings that follow back to back, when there will be no time to ask. */
export class SetAhead extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = {
    meetings: { attribute: false },
    runId: {},
    step: { state: true },
    objection: { state: true },
  };

  declare meetings: AgendaMeeting[];
  declare runId: string;
  declare private step: 'typing' | 'done' | undefined;
  declare private objection: string | undefined;

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('[tabindex], input, button')?.focus();
  }

  private async show(step: 'typing' | 'done', objection?: string): Promise<void> {
    this.step = step;
    this.objection = objection;
    await this.updateComplete;
    this.scrollIntoView({ block: 'nearest' });
    this.focus();
  }

  private async keep(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = [...this.renderRoot.querySelectorAll('input')].filter(({ value }) => !isBlank(value));
    if (typed.length === 0) return this.focus();
    const intentions = typed.map(({ name, value }) => ({ meetingId: name, text: value, runId: this.runId }));
    await this.attempt(async () => {
      const { objectionTo } = await import('../../../core/habit/objection.js');
      const objection = objectionTo(
        intentions.map(({ text }) => text),
        this.overview.companion,
      );
      if (!objection) await this.host.send('carryIntentions', intentions);
      await this.show(objection ? 'typing' : 'done', objection);
    });
  }

  override render(): TemplateResult {
    if (this.step === 'typing') return this.renderForm();
    if (this.step === 'done')
      return html`<p class="quiet" tabindex="-1">I’ll have your words ready between meetings.</p>`;
    const isOne = this.meetings.length === 1;
    return html`<div class="stack tight">
      <p class="quiet">
        ${plural(this.meetings.length, 'more meeting')} ${isOne ? 'follows' : 'follow'} with no break.
      </p>
      <p>
        <button class="small-button" @click=${() => this.show('typing')}>
          Set an intention for ${isOne ? 'it' : 'each'}
        </button>
      </p>
    </div>`;
  }

  private renderForm(): TemplateResult {
    const objection = html`<p class="objection" role="alert" tabindex="-1">${this.objection}</p>
      <button class="link" @click=${() => this.show('typing')}>Go back</button>`;
    return html`${this.objection ? objection : nothing}
      <form class="stack" ?hidden=${Boolean(this.objection)} @submit=${this.keep}>
        ${this.meetings.map(
          (meeting) =>
            html`<label class="stack tight">
              <span class="quiet one-line"
                >${clockTime(meeting.start, userZone())} · ${meetingTitle(meeting, this.masked)}</span
              >
              <input name=${meeting.id} dir="auto" autocomplete="off" spellcheck="false" placeholder="to…" />
            </label>`,
        )}
        ${this.renderError()}
        <button class="secondary">Keep for today</button>
      </form>`;
  }
}

customElements.define('set-ahead', SetAhead);
