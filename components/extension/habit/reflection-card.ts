import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/translation/formats.js';
import type { Reflecting } from '../../../core/extension/commands.js';
import { nextReflection } from '../../../core/habit/intentions.js';
import { keepFocus } from '../shared/keep-focus.js';
import { Screen } from '../shared/screen.js';
import { recalled } from './recalled-intention.js';

const answers = (): [Reflecting['answer'], string][] => [
  ['kept', msg('Kept it')],
  ['partly', msg('Partly')],
  ['not-today', msg('Not today')],
];

const styles = css`
  :host {
    display: contents;
  }
  .card {
    margin: var(--notice-margin, 0);
    padding: 10px 16px 14px;
  }
  .serif {
    font-size: 19px;
    overflow-wrap: anywhere;
  }
  .ask {
    white-space: nowrap;
  }
  .row {
    gap: 6px;
    margin-top: 6px;
  }
  .dismiss {
    margin-inline-end: -8px;
  }
`;

function recall(text: string): TemplateResult {
  const { lead, words } = recalled(text);
  const said = html`<em dir="auto">${words}</em>`;
  return lead === 'You meant' ? msg(html`You meant ${said}.`) : msg(html`Your intention: ${said}.`);
}

/** Asks how an intention went, once its meeting has ended. Fires `focus-dropped` as the last question goes. */
class ReflectionCard extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];

  constructor() {
    super();
    keepFocus(this, () => this.emit('focus-dropped'));
  }

  override render(): TemplateResult | typeof nothing {
    const due = nextReflection(this.overview.intentions, this.overview.meetings, this.now);
    if (!due) return nothing;
    const { meeting, intention } = due;
    const reply = (answer?: Reflecting['answer']) => (): Promise<void> =>
      this.attempt(() => this.host.send('reflect', { meetingId: meeting.id, answer }));
    return html`<section class="card stack tight" aria-label=${msg('How it went')}>
      <div class="split">
        <p class="quiet" aria-live="polite">${msg(str`Your ${formatTime(meeting.start)} has ended`)}</p>
        <button class="dismiss" aria-label=${msg('Skip this question')} @click=${reply()}>×</button>
      </div>
      <p class="serif" id="question" aria-live="polite">
        ${this.masked ? msg('You set an intention.') : recall(intention.text)}
        <span class="ask">${msg('How did it go?')}</span>
      </p>
      <div class="row" role="group" aria-labelledby="question">
        ${answers().map(([answer, label]) => html`<button class="small-button" @click=${reply(answer)}>${label}</button>`)}
      </div>
      ${this.renderError()}
    </section>`;
  }
}

customElements.define('reflection-card', ReflectionCard);
