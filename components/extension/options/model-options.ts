import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { ModelTrial } from '../../../core/model/trial.js';
import { KEY_PATTERN } from '../../../core/model/writers/chat-dialect.js';
import { grantablePattern, serviceUrl } from '../../../core/network/address.js';
import { sentToModel } from '../../../core/network/data-kinds.js';
import { currentLanguage } from '../../../core/translation/current-language.js';
import { describeFault } from '../shared/fault-sentences.js';
import { warning } from '../shared/screen.js';
import { describeTrouble } from '../shared/service-sentences.js';
import './model-test.js';
import { submitted } from '../shared/forms.js';
import { OptionsSection } from './section.js';

class ModelOptions extends OptionsSection {
  override render(): TemplateResult {
    const { model } = this.settings;
    const choices: [typeof model, string][] = [
      ['off', msg('Off')],
      ['on-device', msg('On this device')],
      ['endpoint', msg('An endpoint')],
    ];
    const { health, fault } = this.overview.model ?? {};
    return this.titled(
      msg('A closing written by a model'),
      html`${this.choice('model', msg('Model'), choices, msg('Your three answers go to the model, with the meeting’s title and anything that may be a name taken out.'))}
      ${currentLanguage() === 'en' ? nothing : html`<p class="quiet">${msg('A model writes the closing only in English, because the review of what it writes reads only English. In this language Lydia uses her own closing, and nothing is sent.')}</p>`}
      ${model === 'endpoint' ? this.renderEndpoint() : nothing} ${warning(describeTrouble('model', health))}
      ${warning(fault && describeFault(fault))}
      ${model === 'off' ? nothing : html`<model-test .withTyped=${this.withTyped}></model-test>`}`,
    );
  }

  private renderEndpoint(): TemplateResult {
    const hasKey = this.overview.model?.hasKey;
    return html`<form class="stack" @submit=${this.saveEndpoint}>
      ${this.textBox('modelUrl', msg('Endpoint address'), 'http://localhost:11434/v1', msg('Ollama, llama.cpp, Azure or your firm’s gateway.'))}
      ${this.textBox('modelName', msg('Model name'), 'llama3.2')}
      <div class="field below">
        <label for="key">${msg('API key, if it needs one')}</label>
        <input id="key" type="password" autocomplete="off" placeholder=${hasKey ? msg('A key is saved') : ''} />
      </div>
      <p class="row">
        <button class="secondary">${msg('Save endpoint')}</button>
        ${hasKey ? html`<button type="button" class="link" @click=${() => this.attempt(() => this.host.send('setModelKey', ''))}>${msg('Remove the key')}</button>` : nothing}
      </p>
    </form>`;
  }

  /** Uses what is in the boxes, once the browser has allowed its host. Call it straight from the click. */
  private readonly withTyped = async <Result>(use: (typed: ModelTrial) => Promise<Result>): Promise<Result> => {
    const form = this.renderRoot.querySelector('form');
    if (!form) return use({});
    const [modelUrl = '', modelName, key = ''] = ['modelUrl', 'modelName', 'key'].map((name) =>
      (form.elements.namedItem(name) as HTMLInputElement).value.trim(),
    );
    if (!modelUrl || !modelName) throw new Error(msg('Fill in “Endpoint address” and “Model name” first.'));
    if (!KEY_PATTERN.test(key)) throw new Error(msg('“API key” has a character that no key has. Copy it again.'));
    const pattern = grantablePattern(serviceUrl(modelUrl));
    return this.withHost(pattern, sentToModel(key), () => use({ modelUrl, modelName, key }));
  };

  private saveEndpoint(event: SubmitEvent): Promise<void> {
    const { form } = submitted(event);
    return this.attempt(() =>
      this.withTyped(async ({ modelUrl, modelName, key }) => {
        await this.store(this.unlocked({ modelUrl, modelName }));
        if (key) await this.host.send('setModelKey', key);
        (form.elements.namedItem('key') as HTMLInputElement).value = '';
      }),
    );
  }
}

customElements.define('model-options', ModelOptions);
