import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { UsageStatus } from '../../../core/extension/overview.js';
import { grantablePattern } from '../../../core/network/address.js';
import { SENT_FOR_USAGE } from '../../../core/network/data-kinds.js';
import { logsUrl } from '../../../core/usage/send.js';
import { toOtlpLogs } from '../../../core/usage/otlp.js';
import type { UsageReport } from '../../../core/usage/usage-report.js';
import { forCount } from '../../../core/translation/formats.js';
import { warning } from '../shared/screen.js';
import { describeServiceFailure, describeTrouble } from '../shared/service-sentences.js';
import { submitted } from '../shared/forms.js';
import { OptionsSection } from './section.js';

const EXAMPLE: UsageReport = {
  id: 'example',
  startedAt: '2026-01-05T14:55:00.000Z',
  durationMs: 150_000,
  status: 'complete',
  branch: 'breath_yes',
  didBreathe: true,
  abandonedAt: null,
  pace: 'full',
  firstOfWeek: true,
};

class UsageOptions extends OptionsSection {
  override render(): TemplateResult {
    const { usage } = this.overview;
    return this.titled(
      msg('Usage for your firm'),
      html`${this.toggle('usage', msg('Send usage to my firm'), msg('When a warm-up began, how long it took and how it ended. Never answers, names, titles or who you are.'))}
        ${this.settings.usage ? this.renderEndpoint() : nothing} ${usage ? this.renderStatus(usage) : nothing}
        <details>
          <summary>${msg('Exactly what is sent')}</summary>
          <div class="stack">
            <p class="quiet">${usage?.latest ? msg('Your latest record:') : msg('An example:')}</p>
            <pre class="card">${JSON.stringify(toOtlpLogs([usage?.latest ?? EXAMPLE]), null, 1)}</pre>
          </div>
        </details>`,
    );
  }

  private renderEndpoint(): TemplateResult {
    const save = (event: SubmitEvent): Promise<void> => {
      const usageEndpoint = submitted(event).field('usageEndpoint').trim();
      return this.attempt(() =>
        this.withHost(grantablePattern(logsUrl(usageEndpoint)), SENT_FOR_USAGE, () => this.store({ usageEndpoint })),
      );
    };
    return html`<form class="stack" @submit=${save}>
      ${this.textBox('usageEndpoint', msg('Collector address'), 'https://otel.firm.example/v1/logs', msg('Your firm’s OpenTelemetry collector.'))}
      ${this.isLocked('usageEndpoint') ? nothing : html`<p><button class="secondary">${msg('Save collector')}</button></p>`}
    </form>`;
  }

  private renderStatus({ sent, waiting, refused, dropped, health, lastRefusal, held }: UsageStatus): TemplateResult {
    const reason = lastRefusal ? describeServiceFailure('collector', lastRefusal) : msg('no reason given');
    const counts = [
      msg(str`${sent} sent`),
      msg(str`${waiting} waiting`),
      refused && msg(str`${refused} refused and not sent again (${reason})`),
      dropped && msg(str`${dropped} dropped for lack of room`),
    ];
    return html`<p class="quiet">${counts.filter(Boolean).join(', ')}</p>
      ${warning(describeTrouble('collector', health))} ${held > 0 ? this.renderHeld(held) : nothing}`;
  }

  private renderHeld(held: number): TemplateResult {
    const settle = (answer: 'send' | 'discard') => () => this.attempt(() => this.host.send('settleHeldUsage', answer));
    const question = forCount(
      held,
      msg('An earlier collector never received 1 record. What should happen now?'),
      msg(str`An earlier collector never received ${held} records. What should happen now?`),
    );
    return html`<p>${question}</p>
      <p class="row">
        <button class="small-button" @click=${settle('send')}>${msg('Send to this collector')}</button>
        <button class="link" @click=${settle('discard')}>${msg('Discard')}</button>
      </p>`;
  }
}

customElements.define('usage-options', UsageOptions);
