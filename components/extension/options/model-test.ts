import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { FaultError } from '../../../core/faults.js';
import { writeClosing } from '../../../core/model/closing.js';
import type { TraceEvent } from '../../../core/model/protocol/types.js';
import { type ModelTrial, TIME_FOR_CLOSING } from '../../../core/model/trial.js';
import { downloadOnDeviceModel, onDeviceAvailability } from '../../../core/model/writers/on-device.js';
import { SECOND } from '../../../core/time.js';
import { formatNumber } from '../../../core/translation/formats.js';
import { renderBody } from '../../warmup-agent/model-body/render-body.js';
import { traceList } from '../../warmup-agent/model-body/trace-list.js';
import { OptionsSection } from './section.js';

const SAMPLE = {
  answers: { meetingType: 'an annual review', intention: 'to slow down', clientFeeling: 'heard' },
  facts: { clientName: 'Sample Client' },
};

/** Asks the chosen model for a sample closing, and shows it or the real cause. */
class ModelTest extends OptionsSection {
  static override properties: PropertyDeclarations = {
    withTyped: { attribute: false },
    downloaded: { state: true },
    body: { state: true },
    trace: { state: true },
    downloadable: { state: true },
  };

  declare withTyped: <Result>(use: (typed: ModelTrial) => Promise<Result>) => Promise<Result>;
  /** The share of the browser's model that has arrived, while it downloads. */
  declare private downloaded: number | undefined;
  declare private body: DocumentFragment | undefined;
  declare private trace: TraceEvent[] | undefined;
  declare private downloadable: boolean | undefined;

  override render(): TemplateResult {
    const { isBusy = false, downloaded } = this;
    const button = (look: string, label: string, act: () => Promise<void>): TemplateResult =>
      html`<button class=${look} aria-disabled=${isBusy} @click=${() => this.whileBusy(act)}>${label}</button>`;
    const progress = downloaded
      ? msg(str`Downloading: ${formatNumber(downloaded, { style: 'percent' })}`)
      : msg('Working…');
    return html`<div class="stack">
      <p class="row">
        ${button('secondary', msg('Test'), () => this.test())}
        ${this.downloadable ? button('small-button', msg('Download the model (several gigabytes)'), () => this.download()) : nothing}
      </p>
      <div role="status">
        ${isBusy ? html`<p>${progress}</p>` : nothing}
        ${this.body ? html`<p class="card serif">${this.body}</p>` : nothing}
      </div>
      ${this.renderError()} ${this.trace?.length ? traceList(this.trace) : nothing}
    </div>`;
  }

  private async test(): Promise<void> {
    [this.body, this.trace, this.downloaded] = [undefined, [], undefined];
    const { verdict, error, took } = await this.withTyped(async (trial) => {
      const started = performance.now();
      const written = await writeClosing({
        ...SAMPLE,
        writer: { destination: 'test', stream: (request) => this.host.streamFromModel(request, trial) },
        onTrace: (event) => (this.trace = [...(this.trace ?? []), event]),
      });
      return { ...written, took: performance.now() - started };
    });
    const isOnDevice = this.settings.model === 'on-device';
    this.downloadable = isOnDevice && (await onDeviceAvailability()).startsWith('download');
    if (!verdict.accepted) throw error ?? new FaultError({ code: 'model-refused', reason: verdict.reason });
    if (took > TIME_FOR_CLOSING) {
      throw new FaultError({ code: 'model-too-slow', seconds: took / SECOND, limit: TIME_FOR_CLOSING / SECOND });
    }
    this.body = renderBody(verdict.body, verdict.variables);
  }

  private async download(): Promise<void> {
    await downloadOnDeviceModel((share) => (this.downloaded = share));
    await this.test();
  }
}

customElements.define('model-test', ModelTest);
