import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_ANSWER } from '../../../../core/journal/entry.js';
import { daysKept } from '../../../../core/journal/retention.js';
import { formatNumber, formatUnit } from '../../../../core/translation/formats.js';
import { describeHeldRun } from '../../shared/fault-sentences.js';
import { submitted } from '../../shared/forms.js';
import { warning } from '../../shared/screen.js';
import type { OptionsRow, Row } from '../row.js';

const PERIODS = [0, 30, 90, 365];
const answersHelp = (): string =>
  msg(
    str`Up to ${formatNumber(LONGEST_ANSWER)} characters of each. Intentions come back as hints, and a client whom you name is kept as a code, to find their last one. Saved answers may count as business records: ask your firm.`,
  );

export function journalRow(row: OptionsRow): Row {
  const { journal, answerHistory, retentionDays } = row.settings;
  const journalError = describeHeldRun(row.overview.journalFault);
  return {
    heading: msg('Journal'),
    value: journal ? (answerHistory ? msg('On, with my answers') : msg('On')) : msg('Off'),
    chief: 'journal',
    troubles: [journalError],
    content: html`${row.toggle('journal', msg('Keep a journal of outcomes'), msg('When you warmed up, how it went, and when your client meetings began. It stays on this computer.'))}
      ${journal ? renderAnswerHistory(row) : nothing} ${journal || retentionDays > 0 ? renderRetention(row) : nothing}
      ${warning(journalError)}
      <p><a href="journal.html">${msg('Open the journal and insights')}</a></p>`,
  };
}

/** Switching it off deletes the answers, so it asks first. */
function renderAnswerHistory(row: OptionsRow): TemplateResult {
  const save = (answerHistory: boolean): Promise<void> => row.save({ answerHistory });
  const confirmation = row.renderConfirmation({
    question: msg(
      'Switching this off deletes the answers in your journal for good. If you need them, export the journal first.',
    ),
    yes: msg('Switch off and delete my answers'),
    no: msg('Keep it on'),
    act: () => save(false),
  });
  const onChange = (isOn: boolean): unknown => (isOn ? save(true) : row.askToConfirm());
  return html`${row.toggle('answerHistory', msg('Also keep my answers'), answersHelp(), onChange)} ${confirmation}`;
}

/** It has a button of its own, because passing over a shorter period must not delete anything. */
function renderRetention(row: OptionsRow): TemplateResult {
  const current = row.settings.retentionDays;
  const apply = (event: SubmitEvent): Promise<void> =>
    row.save({ retentionDays: Number(submitted(event).field('retentionDays')) });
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
  const isPaused = current > 0 && daysKept(row.settings, row.overview.policy.locked) === 0;
  const help = isPaused
    ? msg('Nothing is deleted while the journal is off. Switching it on deletes older entries for good.')
    : msg('Older entries are deleted for good.');
  return row.field('retentionDays', 'beside', msg('Keep entries for'), help, control);
}
