import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { plural } from '../../../core/plural.js';
import { OptionsRow, type Row } from './row.js';

const HOW_IT_LEARNS =
  'I learn which events are with clients, on this computer only. To teach me, choose Check my week in the side panel, or correct one event from its menu.';
const LEARNING_IS_OFF = 'Your firm has switched learning off. To correct one event, use its menu in the side panel.';

export class ClientOptions extends OptionsRow {
  static override properties: PropertyDeclarations = { isConfirming: { state: true } };

  declare private isConfirming: boolean | undefined;

  protected override describe(): Row {
    const { corrections, learning } = this.overview;
    const { includeWords, excludeWords, excludeTitles } = this.settings;
    const words = includeWords.length + excludeWords.length + excludeTitles.length;
    const counts = [
      learning.events > 0 && `${plural(learning.events, 'event')} learned`,
      corrections > 0 && plural(corrections, 'correction'),
      words > 0 && plural(words, 'word'),
    ];
    return {
      heading: 'Client meetings',
      value: counts.filter(Boolean).join(', ') || 'Nothing taught yet',
      content: html`<p class="quiet">${this.settings.learnFromAnswers ? HOW_IT_LEARNS : LEARNING_IS_OFF}</p>
        ${corrections + learning.events > 0 ? this.renderForget() : nothing}
        ${this.wordList('excludeWords', 'Exclude titles that contain', 'Whole words or phrases, with commas between them.')}
        ${this.wordList('excludeTitles', 'Exclude titles that are only', 'With “Golf” here, “Golf with a client” is still nudged.')}
        ${this.wordList('includeWords', 'Include titles that contain', 'These win over both lists above.')}
        ${this.toggle('onlyIncluded', 'Leave out every other title', 'Applies once there is a word to include.')}`,
    };
  }

  private async forget(): Promise<void> {
    await this.attempt(() => this.host.send('forgetTeaching'));
    this.isConfirming = false;
  }

  private renderForget(): TemplateResult {
    const question = html`<div class="warning stack" role="alert">
      <p>This forgets your checked weeks, your corrections and all else that I have learned. Your word lists stay.</p>
      <p class="row">
        <button class="small-button" @click=${this.forget}>Forget</button>
        <button class="link" @click=${() => (this.isConfirming = false)}>Keep it</button>
      </p>
    </div>`;
    return html`<p><button class="link" @click=${() => (this.isConfirming = true)}>Forget it all</button></p>
      ${this.isConfirming ? question : nothing}`;
  }
}

customElements.define('client-options', ClientOptions);
