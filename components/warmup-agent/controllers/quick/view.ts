import { html, type TemplateResult } from 'lit';
import type { Question } from '../../../../core/ritual/machine.js';
import type { Hint, Script } from '../../../../core/ritual/script.js';
import type { Field } from '../../../../core/ritual/state.js';
import { answerOf } from '../../../../core/ritual/suggestions.js';
import { clip } from '../../../../core/ritual/text.js';
import { classes } from '../../views/view.js';

export interface Row {
  question: Question;
  hints: Hint[];
  /** Empty until there is one. */
  answer: string;
  /** The meeting's title gave the answer, so the other hints are put away. */
  isFolded?: boolean;
  /** They have been brought back, and a choice is awaited. */
  isReopened?: boolean;
}

export interface QuickScreen {
  script: Script;
  rows: Row[];
  editing?: Field;
  isAnswered: boolean;
  choose(question: Question, hint: Hint): void;
  /** Opens the text box, with the advisor's own answer if they are correcting one. */
  type(question: Question, own?: string): void;
  change(): void;
  goOn(withBreathing: boolean): void;
}

interface Chip {
  label: string;
  act(): void;
  /** Only for one that is an answer. */
  isChosen?: boolean;
  isPinned?: boolean;
}

const awaitedRow = ({ rows }: QuickScreen): Row | undefined => rows.find((row) => !row.answer || row.isReopened);

function chipsOf(screen: QuickScreen, { question, hints, answer, isFolded }: Row): Chip[] {
  const chips: Chip[] = hints.map((hint) => ({
    label: hint.label,
    isPinned: hint.isPinned,
    isChosen: answerOf(hint) === answer,
    act: () => screen.choose(question, hint),
  }));
  if (isFolded) return [...chips, { label: screen.script.changeAnswer, act: screen.change }];
  if (answer && !chips.some(({ isChosen }) => isChosen)) {
    // In the place of "Other…", so that the row grows as little as it can.
    const own = answer === screen.script.withheld ? '' : answer;
    return [...chips, { label: answer, isChosen: true, act: () => screen.type(question, own) }];
  }
  return [...chips, { label: screen.script.otherAnswer, act: () => screen.type(question) }];
}

const chip = ({ label, act, isChosen, isPinned }: Chip, isNext: boolean): TemplateResult =>
  html`<button
    .className=${classes('hint', isNext && 'next', isPinned && 'pinned')}
    part="hint"
    dir="auto"
    .ariaPressed=${isChosen === undefined ? null : String(isChosen)}
    @click=${act}
  >
    ${clip(label)}
  </button>`;

function row(screen: QuickScreen, shown: Row): TemplateResult {
  const { script, editing } = screen;
  const asked = script.questions[shown.question];
  const isNext = !editing && shown === awaitedRow(screen);
  const className = classes('row', shown.question === editing && 'typing');
  return html`<div .className=${className} role="group" .ariaLabel=${asked}>
    <p class="asked" part="message">${asked}</p>
    <div class="chips">${chipsOf(screen, shown).map((each, index) => chip(each, isNext && index === 0))}</div>
  </div>`;
}

/** Not announced as it changes: the focus moves to each question in turn, and its group names it. */
export const quickQuestions = (screen: QuickScreen, nameLine: unknown): TemplateResult =>
  html`<div class="quick" aria-live="off">${nameLine}${screen.rows.map((each) => row(screen, each))}</div>`;

export function quickControls({ script, isAnswered, goOn }: QuickScreen, isReminded: boolean): TemplateResult {
  const button = (label: string, look: string, withBreathing: boolean): TemplateResult =>
    html`<button
      .className=${`onward ${look}`}
      part="button"
      .ariaDisabled=${String(!isAnswered)}
      @click=${() => goOn(withBreathing)}
    >
      ${label}
    </button>`;
  return html`${isReminded ? html`<p class="note whole" role="alert">${script.answerFirst}</p>` : ''}
  ${button(script.quickBreathe, 'primary next', true)} ${button(script.quickGo, 'secondary', false)}`;
}
