import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { plural } from '../../../core/plural.js';
import { calendarLinks } from '../shared/calendars/links.js';
import { calendarStatus } from '../shared/calendars/status.js';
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
    font-size: 20px;
  }
  li .link {
    color: var(--_accent);
    font-size: inherit;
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
    content: '✓' / 'Done';
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .facts {
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 20px 32px;
  }
`;

export class FirstRun extends Page {
  static override styles: CSSResultGroup = [Page.styles, tabStyles, styles];
  static override properties: PropertyDeclarations = { pinned: { type: Boolean }, shortcut: {} };

  declare pinned: boolean;
  /** The keys that open the side panel, if the browser has assigned any. */
  declare shortcut: string | undefined;

  override render(): TemplateResult {
    const { settings } = this;
    return html`<main class="stack">
      <header>
        ${renderAvatar(this.overview)}
        <h1>A moment before you go in</h1>
      </header>
      <p class="lead">
        ${plural(settings.leadMinutes, 'minute')} before a client meeting, you get a quiet nudge. One click, and
        ${this.overview.voice.name} asks three questions that bring you to the person you are about to sit with.
      </p>
      <div class="stack facts">
        <section class="stack tight">
          <h2>What is read</h2>
          <p>
            The times and titles of events, while Google Calendar or Outlook is open in this browser. Never your mail.
          </p>
        </section>
        <section class="stack tight">
          <h2>What is kept</h2>
          <p>
            Your
            settings${settings.journal ? ', and your journal, with when each client meeting began and how you said it went' : ''}.
            ${settings.rememberTimes ? 'The times of the week’s meetings are remembered, so that nudges go on after a restart, but titles and names' : 'Meetings'}
            are forgotten when the browser closes. Your answers are
            ${settings.answerHistory ? 'saved in the journal, with a code for each client whom you name' : 'not saved'}.
            ${settings.carryIntention ? 'An intention stays with its meeting until midnight.' : nothing}
            ${settings.usage || settings.model === 'endpoint' ? 'The settings show what is sent, and where.' : 'Nothing leaves this computer unless you or your firm switch it on.'}
          </p>
        </section>
      </div>
      ${setupNotices(this.overview, this.host)}
      <ol class="plain stack">
        ${this.renderPin()} ${this.renderPractice()} ${this.renderCalendar()} ${this.renderKeepIntention()}
      </ol>
      <p class="quiet">
        ${this.shortcut ? html`<kbd>${this.shortcut}</kbd> opens the side panel at any time.` : nothing}
        <button class="link" @click=${this.host.openOptions}>Settings</button>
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
      'Pin it to the toolbar',
      this.pinned,
      html`<p>
        Click the puzzle piece beside the address bar, then the pin beside “Warm-Up with Lydia”. Its button then counts
        down to each client meeting.
      </p>`,
    );
  }

  private renderPractice(): TemplateResult {
    const meeting = this.overview.meetings.find(({ practice }) => practice);
    return this.step(
      'See a nudge',
      Boolean(meeting),
      html`<p>The practice meeting is not real, and is not added to your calendar.</p>
        <p>
          <button class="primary" @click=${() => this.attempt(() => this.host.send('startPractice'))}>
            Try a practice meeting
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
      'Keep your intention',
      carryIntention,
      html`<p>
          Your intention can stay with its meeting, so that you see it again before you go in and are asked later how it
          went. It is forgotten at midnight, and is never written to disk unless you save your answers.
        </p>
        <p>
          <button class="secondary" @click=${() => this.save({ carryIntention: !carryIntention })}>
            ${carryIntention ? 'Stop keeping it' : 'Keep my intention'}
          </button>
        </p>`,
    );
  }

  private renderCalendar(): TemplateResult {
    const { calendars } = this.overview;
    return this.step(
      'Open your calendar',
      calendars.some(({ readAt }) => readAt !== undefined),
      html`<p>
          Open ${calendarLinks()} as you usually do, or
          <button class="link" @click=${() => this.host.openSetting('add-calendar')}>connect another calendar</button>.
        </p>
        ${calendars.map((calendar) => calendarStatus(calendar, this.now))}`,
    );
  }
}

customElements.define('first-run', FirstRun);
