import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Host } from '../../../core/extension/host.js';
import type { Overview } from '../../../core/extension/overview.js';
import { hostOfPattern } from '../../../core/network/address.js';
import { formatList } from '../../../core/translation/formats.js';

function policyProblems({ problems }: Overview['policy']): TemplateResult | typeof nothing {
  if (problems.length === 0) return nothing;
  return html`<div class="warning">
    ${msg('Your firm’s policy has a fault, so whatever it might forbid is off. Please tell your IT team.')}
    <details>
      <summary>${msg('Details for your IT team')}</summary>
      <ul lang="en">
        ${problems.map((problem) => html`<li>${problem}</li>`)}
      </ul>
    </details>
  </div>`;
}

function allowHosts({ hostsToAllow: patterns, dataToAllow }: Overview, host: Host): TemplateResult | typeof nothing {
  if (patterns.length === 0) return nothing;
  return html`<div class="warning row">
    ${msg(str`The browser needs your permission to reach ${formatList(patterns.map(hostOfPattern))}.`)}
    <button class="small-button" @click=${() => host.requestHosts(patterns, dataToAllow)}>${msg('Allow')}</button>
  </div>`;
}

/** What stands between the extension and its work: a faulty policy, or a host that is not yet allowed. */
export const setupNotices = (overview: Overview, host: Host): TemplateResult =>
  html`${policyProblems(overview.policy)} ${allowHosts(overview, host)}`;
