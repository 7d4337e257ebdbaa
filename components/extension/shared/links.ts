import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { joinService } from '../../../core/calendar/join-link.js';
import type { Overview } from '../../../core/extension/overview.js';

export function joinLink(
  joinUrl: string | undefined,
  onJoin: () => void,
  look: 'primary' | 'secondary' = 'secondary',
): TemplateResult | typeof nothing {
  const service = joinUrl && joinService(joinUrl);
  if (!service) return nothing;
  return html`<a class=${look} href=${joinUrl} target="_blank" rel="noreferrer" @click=${onJoin}>
    ${msg(str`Join on ${service}`)}
  </a>`;
}

/** The link leads somewhere even while the journal is off, unless the firm has locked it so. */
export const journalLink = ({ settings, policy }: Overview, slot?: string): TemplateResult | typeof nothing =>
  settings.journal || !policy.locked.includes('journal')
    ? html`<a class="link" slot=${slot ?? nothing} href="journal.html" target="_blank">${msg('Journal')}</a>`
    : nothing;
