// What the agenda may have wrong because of how a calendar page is set: whose events it shows, and which it hides.
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { CalendarStatus } from '../../../../core/agenda/calendar-state.js';
import '../../shared/calendars/calendar-choice.js';
import { describeProblem } from '../../shared/calendars/failure-sentences.js';

function hiddenEventsWarning({ problems, weekViewUrl }: CalendarStatus): TemplateResult | typeof nothing {
  const problem = problems.find(({ code }) => code === 'hidden-events');
  if (!problem) return nothing;
  return html`<p class="warning split">
    <span>${describeProblem(problem)}</span>
    ${weekViewUrl ? html`<a class="small-button" href=${weekViewUrl} target="_blank" rel="noreferrer">${msg('Open week view')}</a>` : nothing}
  </p>`;
}

const question = (page: CalendarStatus): TemplateResult | typeof nothing =>
  page.choices?.some(({ decidedBy }) => decidedBy === 'nobody')
    ? html`<calendar-choice asks .page=${page}></calendar-choice>`
    : nothing;

export const calendarNotices = (calendars: CalendarStatus[]): TemplateResult =>
  html`${calendars.map(hiddenEventsWarning)} ${calendars.map(question)}`;
