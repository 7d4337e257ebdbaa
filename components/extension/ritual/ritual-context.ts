// What stands between the ritual's header and its conversation.
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { formatTime } from '../../../core/translation/formats.js';
import { describeHeldRun } from '../shared/fault-sentences.js';
import { meetingTitle } from '../shared/meeting-title.js';
import type { ScreenContext } from '../shared/screen.js';
import type { RitualPrivacy } from './ritual-privacy.js';

interface Ritual extends ScreenContext {
  meeting?: AgendaMeeting;
  privacy: RitualPrivacy;
  isResumed: boolean;
}

/** Says which meeting and client the ritual is for, with what became of a reply to its nudge. */
export function renderMeetingLine(
  { meeting, privacy }: Ritual,
  clientName: string | undefined,
  outcome: unknown,
): TemplateResult | typeof nothing {
  if (!meeting && !clientName) return nothing;
  const { showsDetails, isCovered } = privacy;
  const show = html`<button class="link" @click=${privacy.showDetails}>${msg('Show this meeting')}</button>`;
  const client = clientName && msg(html`For <bdi>${clientName}</bdi>`);
  return html`<div class="meeting quiet split">
    ${meeting ? html`<p class="one-line">${formatTime(meeting.start)} · ${meetingTitle(meeting, !showsDetails)}</p>` : nothing}
    <p class="one-line" role="status">${outcome === nothing && showsDetails ? client : outcome}</p>
    ${showsDetails || isCovered ? nothing : show}
  </div>`;
}

export function renderRunNotices({ overview, isResumed }: Ritual, startAfresh: () => void): TemplateResult {
  const journalError = describeHeldRun(overview.journalFault);
  const resumed = html`<p class="quiet split">
    ${msg('Going on where you left off.')} <button class="link" @click=${startAfresh}>${msg('Start afresh')}</button>
  </p>`;
  const unsaved = html`<p class="warning" role="alert">${journalError}</p>`;
  return html`${isResumed ? resumed : nothing} ${journalError ? unsaved : nothing}`;
}
