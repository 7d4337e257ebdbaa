import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { forCount } from '../../../../core/translation/formats.js';
import type { OptionsRow, Row } from '../row.js';

const howItLearns = (): string =>
  msg(
    'I learn which events are with clients, on this computer only. To teach me, choose Check my week in the side panel, or correct one event from its menu.',
  );
const learningIsOff = (): string =>
  msg('Your firm has switched learning off. To correct one event, use its menu in the side panel.');

export function clientsRow(row: OptionsRow): Row {
  const { corrections, learning } = row.overview;
  const { includeWords, excludeWords, excludeTitles } = row.settings;
  const words = includeWords.length + excludeWords.length + excludeTitles.length;
  const { events } = learning;
  const counts = [
    events > 0 && forCount(events, msg('1 event learned'), msg(str`${events} events learned`)),
    corrections > 0 && forCount(corrections, msg('1 correction'), msg(str`${corrections} corrections`)),
    words > 0 && forCount(words, msg('1 word'), msg(str`${words} words`)),
  ];
  return {
    heading: msg('Client meetings'),
    value: counts.filter(Boolean).join(', ') || msg('Nothing taught yet'),
    content: html`<p class="quiet">${row.settings.learnFromAnswers ? howItLearns() : learningIsOff()}</p>
      ${corrections + learning.events > 0 ? renderForget(row) : nothing}
      ${row.wordList('excludeWords', msg('Exclude titles that contain'), msg('Whole words or phrases, with commas between them.'))}
      ${row.wordList('excludeTitles', msg('Exclude titles that are only'), msg('With “Golf” here, “Golf with a client” is still nudged.'))}
      ${row.wordList('includeWords', msg('Include titles that contain'), msg('These win over both lists above.'))}
      ${row.toggle('onlyIncluded', msg('Leave out every other title'), msg('Applies once there is a word to include.'))}`,
  };
}

function renderForget(row: OptionsRow): TemplateResult {
  const confirmation = row.renderConfirmation({
    question: msg(
      'This forgets your checked weeks, your corrections and all else that I have learned. Your word lists stay.',
    ),
    yes: msg('Forget'),
    no: msg('Keep it'),
    act: () => row.attempt(() => row.host.send('forgetTeaching')),
  });
  return html`<p><button class="link" @click=${() => row.askToConfirm()}>${msg('Forget it all')}</button></p>
    ${confirmation}`;
}
