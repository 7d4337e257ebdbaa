import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { userZone } from '../../../core/calendar/zone.js';
import type { JournalEntry } from '../../../core/journal/entry.js';
import { type Insights, insightsFrom } from '../../../core/journal/insights.js';
import { keptIntentions, type Month, monthFrom, monthSentence, startOfMonth } from '../../../core/journal/month.js';
import type { JournalReader } from '../../../core/journal/reader.js';
import { type IntentionTally, weekOf } from '../../../core/journal/tally.js';
import { DAY, toIso } from '../../../core/time.js';
import { Page, tabStyles } from '../shared/page.js';
import { maskLine } from '../shared/mask-controls.js';
import { mainCharts, moreCharts } from './charts.js';
import './journal-entries.js';
import type { JournalEntries } from './journal-entries.js';
import './journal-tools.js';
import { journalStyles } from './styles.js';

const ENTRIES_AT_A_TIME = 10;
const INTENTIONS_SHOWN = 6;

interface Shown {
  month: Month;
  insights: Insights;
  kept: IntentionTally[];
  recurring: IntentionTally[];
  entries: JournalEntry[];
}

export class JournalPage extends Page {
  static override styles: CSSResultGroup = [Page.styles, tabStyles, journalStyles];
  static override properties: PropertyDeclarations = { shown: { state: true }, wanted: { state: true } };

  declare private shown: Shown | undefined;
  declare private wanted: number;
  private loadedFor = '';

  constructor(private readonly reader: JournalReader) {
    super();
    this.wanted = ENTRIES_AT_A_TIME;
  }

  protected override updated(): void {
    const thisWeek = weekOf(this.now, userZone());
    const thisMonth = startOfMonth(this.now, userZone());
    const version = `${this.overview.journalRevision} ${this.wanted} ${thisWeek} ${thisMonth}`;
    if (version === this.loadedFor) return;
    this.loadedFor = version;
    void this.attempt(async () => {
      const { reader } = this;
      const [records, weeks, recurring, entries] = await Promise.all([
        reader.since(toIso(thisMonth - DAY)),
        reader.weeks(),
        reader.recurringIntentions(INTENTIONS_SHOWN),
        reader.latest(this.wanted + 1),
      ]);
      if (version !== this.loadedFor) return;
      this.shown = {
        month: monthFrom(records, thisMonth, Date.now()),
        insights: insightsFrom(weeks, thisWeek),
        kept: keptIntentions(records.reflections, INTENTIONS_SHOWN),
        recurring,
        entries,
      };
    });
  }

  override render(): TemplateResult {
    const { journalError } = this.overview;
    return html`<main class="stack">
      <header>
        ${this.renderAvatar()}
        <h1>Journal</h1>
        <button class="link" @click=${this.host.openOptions}>Settings</button>
      </header>
      <p class="quiet">${this.settings.journal ? 'Kept on this computer only.' : this.renderOff()}</p>
      ${journalError ? html`<p class="warning" role="alert">${journalError}</p>` : nothing} ${this.renderError()}
      ${this.renderContents()}
      <journal-tools .reader=${this.reader} @journal-rewritten=${this.forgetDeleted}></journal-tools>
    </main>`;
  }

  private renderOff(): TemplateResult {
    if (this.overview.policy.locked.includes('journal')) return html`Your firm has switched the journal off.`;
    return html`The journal is off, so nothing is added.
      <button class="link" @click=${() => this.host.openSetting('journal')}>Switch it on in the settings</button>`;
  }

  private forgetDeleted(): void {
    this.renderRoot.querySelector<JournalEntries>('journal-entries')?.forgetDeleted();
  }

  private renderContents(): TemplateResult | typeof nothing {
    if (!this.shown) return nothing;
    const { month, insights, kept, recurring, entries } = this.shown;
    const hasAnswers = kept.length + recurring.length > 0 || entries.some(({ answers, model }) => answers ?? model);
    // While the journal is off, that line counts only today's warm-ups.
    const weekly = this.settings.journal && this.overview.voice.weekly;
    const summary =
      entries.length + month.meetings === 0
        ? html`<p class="card">Nothing here yet.</p>`
        : html`<p class="serif month">${monthSentence(month)}</p>
            ${weekly ? html`<p>${weekly}</p>` : nothing} ${mainCharts(insights, this.masked ? [] : kept)}
            <details>
              <summary>More figures</summary>
              ${moreCharts(insights, this.masked ? [] : recurring)}
            </details>`;
    return html`${hasAnswers ? maskLine(this, 'answers') : nothing} ${summary}
      <journal-entries
        .entries=${entries.slice(0, this.wanted)}
        .hasMore=${entries.length > this.wanted}
        @more=${() => (this.wanted *= 2)}
      ></journal-entries>`;
  }
}

customElements.define('journal-page', JournalPage);
