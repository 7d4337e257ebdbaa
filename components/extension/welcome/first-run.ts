import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Settings } from '../../../core/settings/settings.js';
import { formatUnit } from '../../../core/translation/formats.js';
import { calendarStatus } from '../shared/calendars/status.js';
import { howToConnect } from '../shared/links.js';
import { Page, renderAvatar, tabStyles } from '../shared/page.js';
import '../shared/nudge-check.js';
import { setupNotices } from '../shared/setup-notices.js';

const styles = css`
  .lead {
    font-size: 18px;
  }
  h1 {
    text-wrap: balance;
  }
  h2 {
    font-size: 22px;
  }
  ol {
    counter-reset: step;
  }
  li.card {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 16px;
  }
  li.card::before {
    content: counter(step);
    counter-increment: step;
    width: 28px;
    border: 1px solid var(--_accent);
    border-radius: 50%;
    place-self: start;
    color: var(--_accent);
    font-weight: 600;
    line-height: 26px;
    text-align: center;
  }
  li.done::before {
    content: '✓';
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .facts {
    margin-bottom: 8px;
    font-size: 14px;
  }
`;

const whatIsKept = (settings: Settings): string[] => [
  settings.journal
    ? msg('Your settings, and your journal, with when each client meeting began and how you said it went.')
    : msg('Your settings.'),
  settings.rememberTimes
    ? msg(
        'The times of the week’s meetings are remembered, so that nudges go on after a restart, but titles and names are forgotten when the browser closes.',
      )
    : msg('Meetings are forgotten when the browser closes.'),
  settings.answerHistory
    ? msg('Your answers are saved in the journal, with a code for each client whom you name.')
    : msg('Your answers are not saved.'),
  ...(settings.carryIntention ? [msg('An intention stays with its meeting until midnight.')] : []),
  settings.usage || settings.model === 'endpoint'
    ? msg('The settings show what is sent, and where.')
    : msg('Nothing leaves this computer unless you or your firm switch it on.'),
];

export class FirstRun extends Page {
  static override styles: CSSResultGroup = [Page.styles, tabStyles, styles];
  static override properties: PropertyDeclarations = { pinned: { type: Boolean }, shortcut: {} };

  declare pinned: boolean;
  /** The keys that open the side panel, if the browser has assigned any. */
  declare shortcut: string | undefined;

  override get documentTitle(): string {
    return msg('Welcome · Warm-Up with Lydia');
  }

  override render(): TemplateResult {
    const lead = formatUnit(this.settings.leadMinutes, 'minute');
    const { name } = this.overview.voice;
    return html`<main class="stack">
      <header>
        ${renderAvatar(this.overview)}
        <h1>${msg('A moment before you go in')}</h1>
      </header>
      <p class="lead">
        ${msg(str`${lead} before a client meeting, you get a quiet nudge. One click, and ${name} asks three questions that bring you to the person you are about to sit with.`)}
      </p>
      <div class="stack facts">
        <section class="stack tight">
          <h2>${msg('What is read')}</h2>
          <p>
            ${msg('The times and titles of events, while Google Calendar or Outlook is open in this browser. Never your mail.')}
          </p>
        </section>
        <section class="stack tight">
          <h2>${msg('What is kept')}</h2>
          <p>${whatIsKept(this.settings).join(' ')}</p>
        </section>
      </div>
      ${setupNotices(this.overview, this.host)}
      <ol class="plain stack">
        ${this.renderPin()} ${this.renderPractice()} ${this.renderCalendar()} ${this.renderKeepIntention()}
      </ol>
      <p class="quiet">
        ${this.shortcut ? msg(html`<kbd>${this.shortcut}</kbd> opens the side panel at any time.`) : nothing}
        <button class="link" @click=${this.host.openOptions}>${msg('Settings')}</button>
      </p>
    </main>`;
  }

  private step(heading: string, done: boolean, content: TemplateResult): TemplateResult {
    return html`<li class="card ${done ? 'done' : ''}">
      <div class="stack">
        <h2>${heading}</h2>
        ${content}
      </div>
    </li>`;
  }

  private renderPin(): TemplateResult {
    return this.step(
      msg('Pin it to the toolbar'),
      this.pinned,
      html`<p>
        ${msg('Click the puzzle piece beside the address bar, then the pin beside “Warm-Up with Lydia”. Its button then counts down to each client meeting.')}
      </p>`,
    );
  }

  private renderPractice(): TemplateResult {
    const meeting = this.overview.meetings.find(({ practice }) => practice);
    return this.step(
      msg('See a nudge'),
      Boolean(meeting),
      html`<p>${msg('The practice meeting is not real, and is not added to your calendar.')}</p>
        <p>
          <button class="primary" @click=${() => this.attempt(() => this.host.send('startPractice'))}>
            ${msg('Try a practice meeting')}
          </button>
        </p>
        <div role="status">${meeting ? html`<nudge-check></nudge-check>` : nothing}</div>
        ${this.renderError()}`,
    );
  }

  private renderKeepIntention(): TemplateResult | typeof nothing {
    if (this.overview.provisional || this.overview.policy.locked.includes('carryIntention')) return nothing;
    const { carryIntention } = this.settings;
    return this.step(
      msg('Keep your intention'),
      carryIntention,
      html`<p>
          ${msg('Your intention can stay with its meeting, so that you see it again before you go in and are asked later how it went. It is forgotten at midnight, unless you save your answers.')}
        </p>
        <p>
          <button class="secondary" @click=${() => this.save({ carryIntention: !carryIntention })}>
            ${carryIntention ? msg('Stop keeping it') : msg('Keep my intention')}
          </button>
        </p>`,
    );
  }

  private renderCalendar(): TemplateResult {
    const { calendars } = this.overview;
    return this.step(
      msg('Open your calendar'),
      calendars.some(({ readAt }) => readAt !== undefined),
      html`<p>${howToConnect(this.host)}</p>
        ${calendars.map((calendar) => calendarStatus(calendar, this.now))}`,
    );
  }
}

customElements.define('first-run', FirstRun);
