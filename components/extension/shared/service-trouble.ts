import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { type Health, isDown } from '../../../core/network/health.js';
import { describeServiceFailure, type Service } from './service-sentences.js';

/** The cause of a model's or collector's last failure, if there was one, and what happens next. */
export function describeTrouble(service: Service, health: Health | undefined): string | undefined {
  if (!health?.failure) return undefined;
  const cause = describeServiceFailure(service, health.failure);
  if (health.failure.isFinal) return cause;
  const next = isDown(health)
    ? msg('It is down for now, and will be tried again later.')
    : msg('It will be tried again.');
  return `${cause} ${next}`;
}

export function serviceTrouble(service: Service, health: Health | undefined): TemplateResult | typeof nothing {
  const trouble = describeTrouble(service, health);
  return trouble ? html`<p class="warning">${trouble}</p>` : nothing;
}
