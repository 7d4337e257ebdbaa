// What stands between the ritual's header and its conversation.
import { html, nothing, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { TitleMask } from '../shared/title-mask.js';
import './meeting-strip.js';

interface Strip {
  meeting: AgendaMeeting | undefined;
  /** What opened the ritual, until it is begun. */
  source: string | undefined;
  mask: TitleMask;
  client: TemplateResult | typeof nothing;
  paces: TemplateResult[];
}

export function renderStrip(strip: Strip): TemplateResult | typeof nothing {
  const { meeting, source, mask, client, paces } = strip;
  if (!meeting)
    return client === nothing && paces.length === 0 ? nothing : html`<div class="row">${client} ${paces}</div>`;
  return html`<meeting-strip .meeting=${meeting} .source=${source} .masked=${mask.isOn}>
    ${client} ${mask.renderButton()}
    <span slot="paces">${paces}</span>
  </meeting-strip>`;
}

export const renderResumed = (startAfresh: () => void): TemplateResult =>
  html`<p class="quiet">
    Going on where you left off. <button class="link" @click=${startAfresh}>Start afresh</button>
  </p>`;
