import { msg } from '@lit/localize';
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { userZone } from '../../../core/calendar/zone.js';
import { byStart, type JournalEntry } from '../../../core/journal/entry.js';
import { type Insights, insightsFrom } from '../../../core/journal/insights.js';
import { type IntentionCount, keptIntentions, recurringIntentions } from '../../../core/journal/intentions.js';
import { type Month, monthFrom } from '../../../core/journal/month.js';
import { startOfMonth, weekOf } from '../../../core/journal/periods.js';
import { byKind, type JournalContents } from '../../../core/journal/records.js';
import { describeHeldRun, describeFault } from '../shared/fault-sentences.js';
import { Page, renderAvatar, tabStyles } from '../shared/page.js';
import { maskLine } from '../shared/mask-controls.js';
import { warning } from '../shared/screen.js';
import { mainCharts, moreCharts } from './charts.js';
import './journal-entries.js';
import './journal-tools.js';
import { describeMonth } from './sentences.js';
import { journalStyles } from './styles.js';

interface Shown {
  month: Month;
  insights: Insights;
  kept: IntentionCount[];
  recurring: IntentionCount[];
  /** Newest first. */
  entries: JournalEntry[];
  isDamaged: boolean;
}

function shownOf({ records, damaged }: JournalContents, now: number): Shown {
  const journal = byKind(records);
  const entries = journal.entries.toSorted(byStart);
  return {
    // The page's own time lags by some seconds, and the newest entry must count.
    month: monthFrom(journal, startOfMonth(now, userZone()), Math.max(now, Date.now())),
    insights: insightsFrom(entries, now, userZone()),
    kept: keptIntentions(journal.reflections),
    recurring: recurringIntentions(entries),
    entries: entries.toReversed(),
    isDamaged: damaged > 0,
  };
}

export class JournalPage extends Page {
  static override styles: CSSResultGroup = [Page.styles, tabStyles, journalStyles];
  static override properties: PropertyDeclarations = { shown: { state: true }, rewrites: { state: true } };

  declare private shown: Shown | undefined;
  /** An import or a deletion of everything begins a new list, with nothing to undo. */
  declare private rewrites: number | undefined;
  private loadedFor = '';

  constructor(private readonly readJournal: () => Promise<JournalContents>) {
    super();
  }

  protected override updated(): void {
    const thisWeek = weekOf(this.now, userZone());
    const thisMonth = startOfMonth(this.now, userZone());
    const version = `${this.overview.journalRevision} ${thisWeek} ${thisMonth}`;
    if (version === this.loadedFor) return;
    this.loadedFor = version;
    void this.attempt(async () => {
      const contents = await this.readJournal();
      if (version === this.loadedFor) this.shown = shownOf(contents, this.now);
    });
  }

  override get documentTitle(): string {
    return msg('Journal · Warm-Up with Lydia');
  }

  override render(): TemplateResult {
    const journalError = describeHeldRun(this.overview.journalFault);
    return html`<main class="stack">
      <header>
        ${renderAvatar(this.overview)}
        <h1>${msg('Journal')}</h1>
        <button class="link" @click=${this.host.openOptions}>${msg('Settings')}</button>
      </header>
      <p class="quiet">${this.settings.journal ? msg('Kept on this computer only.') : this.renderOff()}</p>
      ${journalError ? html`<p class="warning" role="alert">${journalError}</p>` : nothing} ${this.renderError()}
      ${warning(this.shown?.isDamaged && describeFault({ code: 'journal-damaged' }))} ${this.renderContents()}
      <journal-tools
        .readJournal=${this.readJournal}
        @journal-rewritten=${() => (this.rewrites = (this.rewrites ?? 0) + 1)}
      ></journal-tools>
    </main>`;
  }

  private renderOff(): TemplateResult {
    if (this.overview.policy.locked.includes('journal')) return html`${msg('Your firm has switched the journal off.')}`;
    return html`${msg('The journal is off, so nothing is added.')}
      <button class="link" @click=${() => this.host.openSetting('journal')}>
        ${msg('Switch it on in the settings')}
      </button>`;
  }

  private renderContents(): TemplateResult | typeof nothing {
    if (!this.shown) return nothing;
    const { month, insights, kept, recurring, entries } = this.shown;
    const hasAnswers = kept.length + recurring.length > 0 || entries.some(({ answers, model }) => answers ?? model);
    // While the journal is off, that line counts only today's warm-ups.
    const weekly = this.settings.journal && this.overview.voice.weekly;
    const summary =
      entries.length + month.meetings === 0
        ? html`<p class="card">${msg('Nothing here yet.')}</p>`
        : html`<p class="serif month">${describeMonth(month)}</p>
            ${weekly ? html`<p>${weekly}</p>` : nothing} ${mainCharts(insights, this.masked ? [] : kept)}
            <details>
              <summary>${msg('More figures')}</summary>
              ${moreCharts(insights, this.masked ? [] : recurring)}
            </details>`;
    return html`${hasAnswers ? maskLine(this, 'answers') : nothing} ${summary}
    ${keyed(this.rewrites, html`<journal-entries .entries=${entries}></journal-entries>`)}`;
  }
}

customElements.define('journal-page', JournalPage);
