// What stands between the ritual's header and its conversation.
import { html, nothing, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { RitualPrivacy } from './ritual-privacy.js';
import './meeting-strip.js';

interface Strip {
  meeting: AgendaMeeting | undefined;
  /** What opened the ritual, until it is begun. */
  source: string | undefined;
  privacy: RitualPrivacy;
  client: TemplateResult | typeof nothing;
  paces: TemplateResult[];
}

export function renderStrip(strip: Strip): TemplateResult | typeof nothing {
  const { meeting, source, privacy, client, paces } = strip;
  if (!meeting)
    return client === nothing && paces.length === 0 ? nothing : html`<div class="row">${client} ${paces}</div>`;
  return html`<meeting-strip .meeting=${meeting} .source=${source} .showsTitle=${privacy.showsDetails}>
    ${client}
    ${privacy.showsDetails ? nothing : html`<button class="link" @click=${privacy.showDetails}>Show this meeting</button>`}
    <span slot="paces">${paces}</span>
  </meeting-strip>`;
}

export const renderResumed = (startAfresh: () => void): TemplateResult =>
  html`<p class="quiet">
    Going on where you left off. <button class="link" @click=${startAfresh}>Start afresh</button>
  </p>`;
