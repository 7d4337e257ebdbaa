import { html, nothing, type TemplateResult } from 'lit';
import { type Health, isDown } from '../../../core/network/health.js';

/** The cause of the last failure and what happens next, for a person. */
export function describeTrouble(health: Health): string {
  const { message = '', isFinal } = health.failure ?? {};
  if (!message || isFinal) return message;
  return `${message} ${isDown(health) ? 'It is down for now, and will be tried again later.' : 'It will be tried again.'}`;
}

/** The cause of a model's or collector's last failure, and whether it is marked down. */
export function serviceTrouble(health: Health | undefined, extraNote = ''): TemplateResult | typeof nothing {
  if (!health?.failure) return nothing;
  return html`<p class="warning">${`${describeTrouble(health)} ${extraNote}`}</p>`;
}
