// What stands between the ritual's header and its conversation.
import { html, nothing, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import type { Pace } from '../../../core/ritual/options.js';
import type { Opening } from '../../../core/runs/opening.js';
import { describeHeldRun } from '../shared/fault-sentences.js';
import type { ScreenContext } from '../shared/screen.js';
import './meeting-strip.js';
import type { RitualPrivacy } from './ritual-privacy.js';

interface Ritual extends ScreenContext {
  opening: Opening;
  meeting?: AgendaMeeting;
  privacy: RitualPrivacy;
  isBeforeStart: boolean;
  isResumed: boolean;
}

interface HeadingParts {
  clientName: string | undefined;
  paces: TemplateResult[];
  startAfresh: () => void;
}

/** The popup has room for a breath's link only in its header. */
export function renderPaceLinks(
  { overview, host }: ScreenContext,
  pace: Pace,
  choose: (pace: Pace) => void,
): Record<'inHeader' | 'inStrip', TemplateResult[]> {
  const usual = overview.settings.pace;
  const link = (to: Pace, label: string): TemplateResult =>
    html`<button class="link" @click=${() => choose(to)}>${label}</button>`;
  if (pace === 'breath') return { inHeader: [], inStrip: [link(usual, 'Ask the questions')] };
  const others = [
    ...(pace === 'quick' ? [link('full', 'Full warm-up')] : []),
    ...(pace === usual ? [] : [link(usual, 'One screen')]),
  ];
  const breath = link('breath', 'Just breathe');
  return host.viewer.place === 'popup'
    ? { inHeader: [breath], inStrip: others }
    : { inHeader: [], inStrip: [...others, breath] };
}

function renderStrip(ritual: Ritual, { clientName, paces }: HeadingParts): TemplateResult | typeof nothing {
  const { meeting, privacy, opening, isBeforeStart } = ritual;
  const client = html`<p class="client quiet one-line" role="status">For <bdi>${clientName}</bdi></p>`;
  const show = html`<button class="link" @click=${privacy.showDetails}>Show this meeting</button>`;
  const about = privacy.showsDetails ? clientName && client : (meeting ?? clientName) && !privacy.isCovered && show;
  if (!meeting) return about || paces.length > 0 ? html`<div class="row">${about || nothing} ${paces}</div>` : nothing;
  return html`<meeting-strip
    .meeting=${meeting}
    .source=${isBeforeStart ? opening.source : undefined}
    .showsTitle=${privacy.showsDetails}
  >
    ${about || nothing}
    <span slot="paces">${paces}</span>
  </meeting-strip>`;
}

export function renderHeading(ritual: Ritual, parts: HeadingParts): TemplateResult {
  const journalError = describeHeldRun(ritual.overview.journalFault);
  const resumed = html`<p class="quiet">
    Going on where you left off. <button class="link" @click=${parts.startAfresh}>Start afresh</button>
  </p>`;
  const unsaved = html`<p class="warning" role="alert">${journalError}</p>`;
  return html`${renderStrip(ritual, parts)} ${ritual.isResumed ? resumed : nothing} ${journalError ? unsaved : nothing}`;
}
