import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { forCount } from '../../../core/translation/formats.js';
import { OptionsRow, type Row } from './row.js';

const howItLearns = (): string =>
  msg(
    'I learn which events are with clients, on this computer only. To teach me, choose Check my week in the side panel, or correct one event from its menu.',
  );
const learningIsOff = (): string =>
  msg('Your firm has switched learning off. To correct one event, use its menu in the side panel.');

class ClientOptions extends OptionsRow {
  static override properties: PropertyDeclarations = { isConfirming: { state: true } };

  declare private isConfirming: boolean | undefined;

  protected override describe(): Row {
    const { corrections, learning } = this.overview;
    const { includeWords, excludeWords, excludeTitles } = this.settings;
    const words = includeWords.length + excludeWords.length + excludeTitles.length;
    const { events } = learning;
    const counts = [
      events > 0 && forCount(events, msg('1 event learned'), msg(str`${events} events learned`)),
      corrections > 0 && forCount(corrections, msg('1 correction'), msg(str`${corrections} corrections`)),
      words > 0 && forCount(words, msg('1 word'), msg(str`${words} words`)),
    ];
    return {
      heading: msg('Client meetings'),
      value: counts.filter(Boolean).join(', ') || msg('Nothing taught yet'),
      content: html`<p class="quiet">${this.settings.learnFromAnswers ? howItLearns() : learningIsOff()}</p>
        ${corrections + learning.events > 0 ? this.renderForget() : nothing}
        ${this.wordList('excludeWords', msg('Exclude titles that contain'), msg('Whole words or phrases, with commas between them.'))}
        ${this.wordList('excludeTitles', msg('Exclude titles that are only'), msg('With “Golf” here, “Golf with a client” is still nudged.'))}
        ${this.wordList('includeWords', msg('Include titles that contain'), msg('These win over both lists above.'))}
        ${this.toggle('onlyIncluded', msg('Leave out every other title'), msg('Applies once there is a word to include.'))}`,
    };
  }

  private async forget(): Promise<void> {
    await this.attempt(() => this.host.send('forgetTeaching'));
    this.isConfirming = false;
  }

  private renderForget(): TemplateResult {
    const question = html`<div class="warning stack" role="alert">
      <p>
        ${msg('This forgets your checked weeks, your corrections and all else that I have learned. Your word lists stay.')}
      </p>
      <p class="row">
        <button class="small-button" @click=${this.forget}>${msg('Forget')}</button>
        <button class="link" @click=${() => (this.isConfirming = false)}>${msg('Keep it')}</button>
      </p>
    </div>`;
    return html`<p><button class="link" @click=${() => (this.isConfirming = true)}>${msg('Forget it all')}</button></p>
      ${this.isConfirming ? question : nothing}`;
  }
}

customElements.define('client-options', ClientOptions);
