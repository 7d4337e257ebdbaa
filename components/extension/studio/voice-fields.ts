import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { DEFAULT_LINES, placeholdersIn } from '../../../core/companion/definition/lines.js';
import type { Hint } from '../../../core/ritual/script.js';
import tokens from '../../theme/tokens.json';
import { chosenFiles } from '../shared/files.js';
import type { Form } from './form.js';

function colorField(form: Form): TemplateResult {
  const { color } = form.draft.identity;
  // A colour picker takes only the six-digit form.
  const shown = color.length === 4 ? color.replace(/\w/g, '$&$&') : color || tokens.color.accent.light.$value.hex;
  const picker = html`<div class="row">
    <input
      id="identity.color"
      type="color"
      aria-describedby="identity.color-help"
      .value=${live(shown.toLowerCase())}
      @input=${({ target }: Event) => form.set('identity.color', (target as HTMLInputElement).value)}
    />
    ${color ? form.removeButton('identity.color', 'the colour', 'identity.color', '') : nothing}
  </div>`;
  return form.field(
    'identity.color',
    'below',
    'Colour',
    'It is darkened or lightened so that text stays readable.',
    picker,
  );
}

export function identityFields(form: Form, chooseAvatar: (file: File) => void): TemplateResult {
  const { avatar } = form.draft.identity;
  const picker = html`<div class="row">
    ${avatar ? html`<img class="avatar" alt="The avatar" src=${avatar} />` : nothing}
    <input
      id="identity.avatar"
      type="file"
      accept="image/png,image/jpeg,image/webp,image/gif"
      @change=${(event: Event) => chosenFiles(event).forEach(chooseAvatar)}
    />
    ${avatar ? form.removeButton('identity.avatar', 'the picture', 'identity.avatar', '') : nothing}
  </div>`;
  return html`${form.text('identity.name', 'Name', 'It also signs the closing.')}
  ${form.field('identity.avatar', 'below', 'Picture', 'Up to 5 MB.', picker)} ${colorField(form)}`;
}

export const voiceFields = (form: Form): TemplateResult =>
  html`${form.text('identity.tagline', 'Tagline', 'Shown under the name.')}
  ${form.text('identity.greeting', 'Greeting', 'Takes the place of “Hi. I’m glad you’re here.”')}
  ${form.text('identity.persona', 'A model’s voice', 'How a model should write, if the closing is written by one.', 3)}`;

export const moduleFields = (form: Form): TemplateResult =>
  html`${form.toggle('modules.crisis', 'Crisis stop', 'Stops, and shows where to get help, if an advisor speaks of harming themselves. It is a phrase check, not a clinical screen, and is always on with a model.')}
  ${form.toggle('modules.emotion', 'Emotion', 'Notices strong feeling in the answers and offers one round of breathing. Scores are never kept.')}
  ${form.toggle('modules.warmth', 'Warmth', 'Words the nudge and the journal’s weekly line to suit the advisor’s week.')}
  ${form.toggle('modules.naturalPhrasing', 'Natural phrasing', 'Always fits the answers to the closing’s sentences.')}
  ${form.toggle('modules.clientName', 'Client’s name', 'Also uses the name, where it is known, in the third question and a model’s closing.')}`;

const NAMES: Record<string, string> = {
  closingA: 'Closing, after breathing',
  closingB: 'Closing, without breathing',
  offer: 'Breathing offer',
  exercise: 'Before breathing',
  language: 'Language code',
};
const MAIN_LINES = [
  'welcome',
  'questionsIntro',
  'offer',
  'exercise',
  'afterBreathing',
  'closingA',
  'withoutBreathing',
  'closingB',
  'farewell',
  'banner',
  'declined',
];
/** The questions and their hints have a section of their own. */
export const OTHER_LINES = Object.keys(DEFAULT_LINES).filter((key) => key !== 'questions' && key !== 'hints');
const CHARACTERS_A_ROW = 60;

/** `questions.meetingType` reads as "Questions: meeting type". */
const nameOf = (path: string): string =>
  NAMES[path] ??
  path
    .replaceAll('.', ': ')
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());

const QUESTIONS = [
  ['meetingType', 'First question'],
  ['intention', 'Second question'],
  ['clientFeeling', 'Third question'],
] as const;

export const hintAsLine = ({ label, answer }: Hint): string => (answer ? `${label} = ${answer}` : label);

export function hintIn(line: string): Hint {
  const [label = '', ...answer] = line.split(/\s+=\s+/);
  return answer.length > 0 ? { label, answer: answer.join(' = ') } : { label };
}

export const questionFields = (form: Form): TemplateResult =>
  html`<p class="quiet">
      Hints are answers to tap, one on each line. With “annual review = an annual review”, the hint shows the first part
      and fills in the second.
    </p>
    ${QUESTIONS.map(([key, name]) => {
      const hints = form.draft.script.hints[key].map(hintAsLine);
      return html`<div class="stack question">
        ${form.text(`script.questions.${key}`, name)}
        ${form.list(`script.hints.${key}`, `Hints for the ${name.toLowerCase()}`, '', hints, hintIn)}
      </div>`;
    })}`;

function lineFields(form: Form, path: string, original: unknown): unknown {
  if (typeof original === 'string') {
    const placeholders = placeholdersIn(original).map((name) => `{${name}}`);
    const help = placeholders.length > 0 ? `Filled in for you: ${placeholders.join(' ')}` : undefined;
    const rows = Math.min(10, Math.ceil(original.length / CHARACTERS_A_ROW) + original.split('\n').length - 1);
    return form.text(`script.${path}`, nameOf(path), help, rows);
  }
  if (Array.isArray(original)) return form.list(`script.${path}`, nameOf(path));
  return Object.entries(original as object).map(([key, inner]) => lineFields(form, `${path}.${key}`, inner));
}

export function scriptFields(form: Form): TemplateResult {
  const fields = (keys: string[]): unknown =>
    keys.map((key) => lineFields(form, key, DEFAULT_LINES[key as keyof typeof DEFAULT_LINES]));
  const others = OTHER_LINES.filter((key) => !MAIN_LINES.includes(key));
  return html`<p class="quiet">
      An empty line starts a paragraph. The longer messages may use &lt;b&gt;, &lt;i&gt; and links.
    </p>
    ${fields(MAIN_LINES)}
    ${form.fold(
      others.map((key) => `script.${key}`),
      'Buttons and every other line',
      fields(others),
    )}`;
}
