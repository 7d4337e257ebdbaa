import { html, type TemplateResult } from 'lit';
import type { Field } from '../../../core/ritual/state.js';
import { isComposing } from '../keys.js';
import { promptFor } from './messages.js';
import { type Choice, classes, type ScreenName, type View, yesOrNo } from './view.js';

const button = (label: string, className: string, onClick: () => void): TemplateResult =>
  html`<button .className=${className} part="button" @click=${onClick}>${label}</button>`;

const buttons = ({ actions }: View, ...choices: Choice[]): TemplateResult[] =>
  choices.map(({ label, look, event, isNext }) =>
    button(label, classes(look, isNext && 'next'), () => actions.send(event)),
  );

function textBox(view: View, field: Field): TemplateResult {
  const { script, state, actions } = view;
  const submit = (): void => actions.send({ type: 'submit' });
  const onKeydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    // Otherwise the same Enter would press the button that takes focus next.
    event.preventDefault();
    submit();
  };
  // No autofill and no spelling service: either could keep a confidential answer.
  return html`<div class="composer whole">
    <input
      class="next"
      part="input"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="send"
      .placeholder=${field === 'clientName' ? script.addName : script.ownWords}
      .ariaLabel=${promptFor(view, field)}
      @input=${(event: Event) => actions.type((event.target as HTMLInputElement).value)}
      @keydown=${onKeydown}
    />
    ${button(state.editing ? script.save : script.send, 'send', submit)}
    ${state.editing && buttons(view, { label: script.cancel, look: 'quiet', event: { type: 'cancel' } })}
  </div>`;
}

function breathingControls(view: View): TemplateResult {
  const { script, run, exercise, isSoundOn, actions } = view;
  const begin: Choice = {
    label: exercise ? script.startAgain : script.begin,
    look: 'primary whole',
    event: { type: 'begin' },
    isNext: true,
  };
  // Before the start it stands by the button, where it cannot scroll out of view.
  const caution = html`<p class="note caution whole">${script.caution}</p>`;
  const soundOff = exercise ? script.soundOff : script.soundOffer;
  // While breathing, focus rests on the sound switch: a stray Enter there does not end the exercise.
  return html`${exercise?.status === 'running' ? '' : [caution, buttons(view, begin)]}
    <div class="ends whole">
      ${button(isSoundOn ? script.soundOn : soundOff, 'quiet next', () => actions.setSound(!isSoundOn))}
      ${buttons(view, { label: script.skip, look: 'quiet', event: { type: 'skip' } })}
    </div>
    ${run.pace === 'breath' ? html`<slot name="finish"></slot>` : ''}`;
}

/** The controls for the step. They sit below the scrolling part, so are always in reach. */
export function controls(view: View, screen: ScreenName): unknown {
  const { script, field, interruption } = view;
  const replies = (yes: string, no: string): unknown =>
    buttons(view, ...yesOrNo(yes, { type: 'yes' }, no, { type: 'no' }));
  if (screen === 'breathing') return breathingControls(view);
  if (interruption) return buttons(view, ...interruption.choices);
  if (view.controls) return view.controls;
  if (field) return textBox(view, field);
  if (screen === 'welcome') return replies(script.ready, script.notNow);
  if (screen === 'offer') return replies(script.breathe, script.noThanks);
  const startOver = buttons(view, { label: script.startOver, look: 'quiet', event: { type: 'restart' }, isNext: true });
  return screen === 'closing'
    ? html`<slot name="finish">${startOver}</slot>`
    : html`${startOver}<slot name="finish"></slot>`;
}
