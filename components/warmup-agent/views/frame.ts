import { html, type TemplateResult } from 'lit';
import { momentOf } from '../../../core/ritual/breathing.js';
import { stepIndex } from '../../../core/ritual/machine.js';
import { fill } from '../../../core/ritual/text.js';
import { holdFocusOnPress } from '../follow-flow.js';
import { containKey, scrollByKey } from '../keys.js';
import { breathing } from './breathing.js';
import { closing } from './closing.js';
import { controls } from './controls.js';
import { message, offer, question, transcript } from './messages.js';
import { classes, type ScreenName, screenOf, type View } from './view.js';

/** Three questions, the breath and the closing. */
const SEGMENTS = [1, 2, 3, 4, 5];

function progress({ script, run }: View): TemplateResult {
  const total = SEGMENTS.length;
  const step = Math.min(stepIndex(run.state), total - 1);
  return html`<div class="progress">
    <p class="unseen">${fill(script.progress, { step, total })}</p>
    ${SEGMENTS.map((segment) => html`<span .className=${segment > step ? '' : 'on'}></span>`)}
  </div>`;
}

function header({ script, avatar, subtitle, exercise, run }: View): TemplateResult {
  const moment = exercise && run.pace !== 'breath' && momentOf(exercise);
  const round = moment && fill(script.round, { round: moment.round, total: exercise.rounds });
  return html`<div class="header" part="header">
    <span class="avatar" part="avatar" aria-hidden="true">${avatar}</span>
    <div class="name">${script.name}</div>
    <div class="note status">${round || html`<slot name="status">${subtitle}</slot>`}</div>
    <slot name="actions"></slot>
  </div>`;
}

function notes({ script, notes, sharingNote, interruption }: View): unknown {
  const sharing = sharingNote === undefined ? [] : [sharingNote || script.sharingNote];
  return interruption ? '' : [...sharing, ...notes].map((note) => html`<p class="note whole">${note}</p>`);
}

function stepOn(view: View, screen: ScreenName): unknown {
  const { script, options, field, interruption } = view;
  switch (screen) {
    case 'interruption':
      return message(view, interruption?.line ?? '');
    case 'form':
      return view.form;
    case 'question':
      return field && question(view, field);
    case 'welcome':
      return [view.nameLine, message(view, options.pace === 'brief' ? script.briefWelcome : script.welcome)];
    case 'offer':
      return offer(view);
    case 'breathing':
      return breathing(view);
    case 'closing':
      return closing(view);
    case 'declined':
      return message(view, script.declined);
  }
}

function conversation(view: View, screen: ScreenName): TemplateResult {
  const isAsking = (screen === 'question' && view.field !== 'clientName') || screen === 'offer';
  const leadsToTextBox = screen === 'welcome' || screen === 'question';
  return html`${isAsking ? progress(view) : ''}
    <slot name="context"></slot>
    <div class="scroller" role="group" tabindex="0" .ariaLabel=${view.script.conversation}>
      ${isAsking ? html`<div class="transcript">${transcript(view)}</div>` : ''}
      <div
        class="step"
        tabindex="-1"
        .ariaLive=${view.exercise?.status === 'running' ? 'off' : 'polite'}
        @mousedown=${holdFocusOnPress}
      >
        ${stepOn(view, screen)}
      </div>
    </div>
    <div
      class="controls"
      part="controls"
      @keydown=${scrollByKey}
      @mousedown=${leadsToTextBox ? holdFocusOnPress : null}
    >
      ${notes(view)} ${controls(view, screen)}
    </div>`;
}

const cover = ({ script, actions }: View): TemplateResult =>
  html`<button class="cover next" @click=${() => actions.send({ type: 'reveal' })}>${script.reveal}</button>
    <div class="controls"><slot name="finish"></slot></div>`;

export function frame(view: View): TemplateResult {
  const { script, options, state, isPending } = view;
  const screen = screenOf(view);
  const content = (): unknown => [header(view), state.isConcealed ? cover(view) : conversation(view, screen)];
  return html`<section
    part="frame"
    .className=${classes(options.theme, !state.isConcealed && `at-${screen}`)}
    .lang=${script.language}
    .ariaLabel=${fill(script.title, { name: script.name })}
    @keydown=${containKey}
    @keypress=${containKey}
    @keyup=${containKey}
  >
    ${isPending ? html`<p class="note pending" role="status">${script.writing}</p>` : content()}
  </section>`;
}
