import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { currentLanguage } from '../../../../core/translation/current-language.js';
import { submitted } from '../../shared/forms.js';
import { maskLine } from '../../shared/mask-controls.js';
import type { OptionsRow, Row } from '../row.js';

function add(row: OptionsRow, event: SubmitEvent): Promise<void> {
  const { form, field } = submitted(event);
  const text = field('intention');
  return row.attempt(async () => {
    const { objectionTo } = await import('../../../../core/habit/objection.js');
    row.error = await objectionTo([text], row.overview.companion, currentLanguage());
    if (row.error) return;
    await row.host.send('pinIntention', text);
    form.reset();
  });
}

export function intentionsRow(row: OptionsRow): Row {
  const { myIntentions } = row.settings;
  const pinned = row.overview.pinnedIntentions;
  const count = pinned.length > 0 ? msg(str`${pinned.length} kept`) : msg('None yet');
  const help = msg('Keep up to five, here or from a closing. They stay on this computer until you delete them.');
  return {
    heading: msg('My intentions'),
    value: myIntentions ? count : msg('Off'),
    chief: 'myIntentions',
    content: html`${row.toggle('myIntentions', msg('Offer my own intentions first'), help)}
    ${pinned.length > 0 ? maskLine(row, 'answers') : nothing}
    ${row.masked ? nothing : pinned.map((text) => renderPinned(row, text))} ${myIntentions ? renderForm(row) : nothing}`,
  };
}

function renderPinned(row: OptionsRow, text: string): TemplateResult {
  const remove = (): Promise<void> => row.attempt(() => row.host.send('unpinIntention', text));
  return html`<p class="split">
    <em class="serif" dir="auto">${text}</em>
    <button class="small-button" aria-label=${msg(str`Delete “${text}”`)} @click=${remove}>${msg('Delete')}</button>
  </p>`;
}

function renderForm(row: OptionsRow): TemplateResult {
  return html`<form class="split" @submit=${(event: SubmitEvent) => add(row, event)}>
    <input
      name="intention"
      aria-label=${msg('An intention to keep')}
      placeholder=${msg('to…')}
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      required
    />
    <button class="small-button">${msg('Keep')}</button>
  </form>`;
}
