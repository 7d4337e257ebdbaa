import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Settings } from '../../../../core/settings/settings.js';
import { currentLanguage } from '../../../../core/translation/current-language.js';
import type { OptionsRow, Row } from '../row.js';

const paces = (): Record<Settings['pace'], { name: string; help: string }> => ({
  full: { name: msg('Full'), help: msg('Full is the whole warm-up.') },
  brief: { name: msg('Brief'), help: msg('Brief asks the same questions, with less to read.') },
  quick: { name: msg('Quick'), help: msg('Quick has all three questions on one screen.') },
});

export function paceRow(row: OptionsRow): Row {
  const choices = Object.entries(paces()).map(([pace, { name }]) => [pace, name] as [Settings['pace'], string]);
  const helps = Object.values(paces()).map(({ help }) => help);
  return {
    heading: msg('Pace'),
    value: paces()[row.settings.pace].name,
    chief: 'pace',
    content: html`${row.choice('pace', msg('Pace'), choices, helps.join(' '))}
    ${currentLanguage() === 'en' ? renderPhrasing(row) : nothing}
    ${row.toggle('carryIntention', msg('Keep my intention with its meeting'), msg('It shows beside the meeting, and afterwards you are asked how it went. It is forgotten at midnight.'))}
    ${row.toggle('meetingContext', msg('Use the meeting’s time and title'), msg('A quiet countdown, and a first answer suggested from the title.'))}`,
  };
}

/** Its rules read only English, so in another language there is nothing to choose. */
function renderPhrasing(row: OptionsRow): TemplateResult {
  return row.choice('phrasing', msg('Your words in the closing'), [
    ['natural', msg('Natural phrasing')],
    ['verbatim', msg('Exactly as typed')],
  ]);
}
