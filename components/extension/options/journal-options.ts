import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_ANSWER } from '../../../core/journal/entry.js';
import { daysKept } from '../../../core/journal/retention.js';
import type { Settings } from '../../../core/settings/settings.js';
import { formatNumber, formatUnit } from '../../../core/translation/formats.js';
import { describeHeldRun } from '../shared/fault-sentences.js';
import { submitted } from '../shared/forms.js';
import { OptionsRow, type Row } from './row.js';

const PERIODS = [0, 30, 90, 365];
const answersHelp = (): string =>
  msg(
    str`Up to ${formatNumber(LONGEST_ANSWER)} characters of each. Intentions come back as hints, and a client whom you name is kept as a code, to find their last one. Saved answers may count as business records: ask your firm.`,
  );

class JournalOptions extends OptionsRow {
  /** A period is in view even while the journal is off, and its control stays once it has been lifted. */
  private hasHadPeriod = false;
  private isConfirming = false;

  /** Switching answer history off deletes the answers, so it asks first. */
  protected override async save(change: Partial<Settings>): Promise<void> {
    this.setConfirming(change.answerHistory === false);
    if (!this.isConfirming) await super.save(change);
  }

  private setConfirming(isConfirming: boolean): void {
    this.isConfirming = isConfirming;
    this.requestUpdate();
  }

  private async deleteAnswers(): Promise<void> {
    this.setConfirming(false);
    await super.save({ answerHistory: false });
  }

  protected override describe(): Row {
    const { journal, answerHistory, retentionDays } = this.settings;
    const journalError = describeHeldRun(this.overview.journalFault);
    this.hasHadPeriod ||= retentionDays > 0;
    return {
      heading: msg('Journal'),
      value: journal ? (answerHistory ? msg('On, with my answers') : msg('On')) : msg('Off'),
      chief: 'journal',
      troubles: journalError ? [journalError] : [],
      content: html`${this.toggle('journal', msg('Keep a journal of outcomes'), msg('When you warmed up, how it went, and when your client meetings began. It stays on this computer.'))}
        ${journal ? this.renderAnswerHistory() : nothing}
        ${journal || this.hasHadPeriod ? this.renderRetention() : nothing}
        ${journalError ? html`<p class="warning">${journalError}</p>` : nothing}
        <p><a href="journal.html">${msg('Open the journal and insights')}</a></p>`,
    };
  }

  private renderAnswerHistory(): TemplateResult {
    const question = html`<div class="warning stack" role="alert">
      <p>
        ${msg('Switching this off deletes the answers in your journal for good. If you need them, export the journal first.')}
      </p>
      <p class="row">
        <button class="small-button" @click=${this.deleteAnswers}>${msg('Switch off and delete my answers')}</button>
        <button class="link" @click=${() => this.setConfirming(false)}>${msg('Keep it on')}</button>
      </p>
    </div>`;
    return html`${this.toggle('answerHistory', msg('Also keep my answers'), answersHelp())}
    ${this.isConfirming ? question : nothing}`;
  }

  /** It has a button of its own, because passing over a shorter period must not delete anything. */
  private renderRetention(): TemplateResult {
    const current = this.settings.retentionDays;
    const apply = (event: SubmitEvent): Promise<void> =>
      this.save({ retentionDays: Number(submitted(event).field('retentionDays')) });
    const control = html`<form class="row" @submit=${apply}>
      <select id="retentionDays" aria-describedby="retentionDays-help">
        ${[...new Set([...PERIODS, current])].map(
          (days) =>
            html`<option value=${days} ?selected=${days === current}>
              ${days ? formatUnit(days, 'day') : msg('Until I delete them')}
            </option>`,
        )}
      </select>
      <button class="small-button">${msg('Apply')}</button>
    </form>`;
    const isPaused = current > 0 && daysKept(this.settings, this.overview.policy.locked) === 0;
    const help = isPaused
      ? msg('Nothing is deleted while the journal is off. Switching it on deletes older entries for good.')
      : msg('Older entries are deleted for good.');
    return this.field('retentionDays', 'beside', msg('Keep entries for'), help, control);
  }
}

customElements.define('journal-options', JournalOptions);
