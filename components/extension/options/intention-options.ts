import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { currentLanguage } from '../../../core/translation/current-language.js';
import { submitted } from '../shared/forms.js';
import { maskLine } from '../shared/mask-controls.js';
import { OptionsRow, type Row } from './row.js';

const styles = css`
  em {
    font-size: 19px;
    overflow-wrap: anywhere;
  }
  form input {
    flex: 1;
    min-width: 0;
  }
  p.split > [role='status'] {
    position: static;
  }
  .warning {
    white-space: pre-line;
  }
`;

class IntentionOptions extends OptionsRow {
  static override styles: CSSResultGroup = [OptionsRow.styles, styles];

  private add(event: SubmitEvent): Promise<void> {
    const { form, field } = submitted(event);
    const text = field('intention');
    return this.attempt(async () => {
      const { objectionTo } = await import('../../../core/habit/objection.js');
      this.error = await objectionTo([text], this.overview.companion, currentLanguage());
      if (this.error) return;
      await this.host.send('pinIntention', text);
      form.reset();
    });
  }

  protected override describe(): Row {
    const { myIntentions } = this.settings;
    const pinned = this.overview.pinnedIntentions;
    const count = pinned.length > 0 ? msg(str`${pinned.length} kept`) : msg('None yet');
    const help = msg('Keep up to five, here or from a closing. They stay on this computer until you delete them.');
    return {
      heading: msg('My intentions'),
      value: myIntentions ? count : msg('Off'),
      chief: 'myIntentions',
      content: html`${this.toggle('myIntentions', msg('Offer my own intentions first'), help)}
      ${pinned.length > 0 ? maskLine(this, 'answers') : nothing}
      ${this.masked ? nothing : pinned.map((text) => this.renderPinned(text))}
      ${myIntentions ? this.renderForm() : nothing}`,
    };
  }

  private renderPinned(text: string): TemplateResult {
    const remove = (): Promise<void> => this.attempt(() => this.host.send('unpinIntention', text));
    return html`<p class="split">
      <em class="serif" dir="auto">${text}</em>
      <button class="small-button" aria-label=${msg(str`Delete “${text}”`)} @click=${remove}>${msg('Delete')}</button>
    </p>`;
  }

  private renderForm(): TemplateResult {
    return html`<form class="split" @submit=${this.add}>
      <input
        name="intention"
        aria-label=${msg('An intention to keep')}
        placeholder=${msg('to…')}
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        required
      />
      <button class="small-button">${msg('Keep')}</button>
    </form>`;
  }
}

customElements.define('intention-options', IntentionOptions);
