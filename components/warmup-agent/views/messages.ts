// What Lydia says before the breathing, and what the advisor has answered.
import { html, type TemplateResult } from 'lit';
import { breathingValues } from '../../../core/ritual/lines.js';
import { isAnswered, QUESTIONS, type Question } from '../../../core/ritual/machine.js';
import type { Hint } from '../../../core/ritual/script.js';
import type { Field } from '../../../core/ritual/state.js';
import { clip, fill, paragraphsOf } from '../../../core/ritual/text.js';
import { classes, type View } from './view.js';

/** The first sentence of a longer paragraph is set darker, as a way in for the eye. */
function withFirstSentence(text: string): unknown {
  const [, first, rest] = /^(.+?[.?!])( .{120,})$/s.exec(text) ?? [];
  return first ? html`<span class="first">${first}</span>${rest}` : text;
}

export const paragraphs = ({ rich }: View, line: string): TemplateResult[] =>
  paragraphsOf(line).map((text) => html`<p>${rich?.(text) ?? withFirstSentence(text)}</p> `);

/** Its first paragraph is set as a lead line. */
export const message = (view: View, line: string): TemplateResult =>
  html`<div class="message" part="message">${paragraphs(view, line)}</div>`;

export const promptFor = ({ script }: View, field: Field): string =>
  field === 'clientName' ? script.nameQuestion : script.questions[field];

const answered = ({ run, field }: View): Question[] =>
  QUESTIONS.filter((question) => question !== field && isAnswered(run, question));

const shownAnswer = ({ run, script }: View, question: Question): string =>
  clip(run.answers[question]) || script.withheld;

/** One quiet line for each earlier answer, which opens it for correcting. */
export function answerLines(view: View): TemplateResult {
  const line = (field: Question): TemplateResult => {
    const answer = shownAnswer(view, field);
    const edit = (): void => view.actions.send({ type: 'edit', field, text: view.run.answers[field] });
    return html`<button class="answer" part="answer" .ariaLabel=${fill(view.script.edit, { answer })} @click=${edit}>
      <bdi>${answer}</bdi>
    </button>`;
  };
  return html`<div class="answers" aria-live="off">${answered(view).map(line)}</div>`;
}

/** The conversation so far, which lies above the step and can be scrolled back to. */
export const transcript = (view: View): TemplateResult[] =>
  answered(view).map(
    (question) =>
      html`<p>${promptFor(view, question)}</p>
        <p class="said">${shownAnswer(view, question)}</p>`,
  );

function hints({ script, suggestions, actions }: View, field: Field): TemplateResult {
  const answerOf = ({ label, answer = label }: Hint): string => answer;
  const own = suggestions?.[field] ?? [];
  const scripted = field === 'clientName' ? [] : script.hints[field];
  const all = [...own, ...scripted.filter((hint) => !own.some((each) => answerOf(each) === answerOf(hint)))];
  const chip = (hint: Hint, index: number): TemplateResult => {
    const look = classes('hint', hint.isPinned && 'pinned');
    const tap = (): void => actions.send({ type: 'answer', field, text: answerOf(hint) });
    return html`<span class="unseen">${index ? ', ' : ' '}</span
      ><button .className=${look} part="hint" dir="auto" @click=${tap}>${clip(hint.label)}</button>`;
  };
  return html`<div class="hints" aria-live="off">
    <bdi class="note" ?hidden=${own.length > 0 || all.length === 0}>${script.hintsIntro}</bdi>${all.map(chip)}
  </div>`;
}

export function question(view: View, field: Field): TemplateResult {
  const isFirst = view.run.state === 'QUESTION_1';
  return html`${answerLines(view)}
    <div part="message">
      <div class="intro">${isFirst ? paragraphs(view, view.script.questionsIntro) : ''}</div>
      <p class="question">${promptFor(view, field)}</p>
      ${hints(view, field)}
    </div>`;
}

export function offer(view: View): TemplateResult {
  const { script, options, run } = view;
  const line = fill(
    options.pace === 'brief' ? script.briefOffer : script.offer,
    breathingValues(script, options, options.pace),
  );
  // Its lead line praises the intention.
  const plain = [script.plainThanks, ...paragraphsOf(line).slice(line.includes('\n\n') ? 1 : 0)].join('\n\n');
  return html`${answerLines(view)}${message(view, run.withheld?.length ? plain : line)}`;
}
