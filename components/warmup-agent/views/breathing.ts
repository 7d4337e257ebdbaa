import { html, type TemplateResult } from 'lit';
import { momentOf } from '../../../core/ritual/breathing.js';
import { breathingValues } from '../../../core/ritual/lines.js';
import { clip, fill } from '../../../core/ritual/text.js';
import { answerLines, paragraphs } from './messages.js';
import { classes, type View } from './view.js';

/** Before the first breath the answers can still be corrected. */
function leadIn(view: View): TemplateResult {
  const { script, options, run } = view;
  const line =
    run.pace === 'breath' ? script.oneBreath : fill(script.exercise, breathingValues(script, options, options.pace));
  return html`<div class="lead-in" part="message">${paragraphs(view, line)}</div>`;
}

export function breathing(view: View): TemplateResult {
  const { script, run, exercise, intention } = view;
  const moment = exercise && momentOf(exercise);
  // Only the phase is announced: a spoken countdown would talk over it.
  return html`${exercise ? '' : [view.nameLine && run.pace === 'breath' ? view.nameLine : '', answerLines(view)]}
    <div .className=${exercise ? 'breathing' : 'breathing waiting'} part="breathing">
      <div class="dial" aria-hidden="true">
        <div class="ring" part="ring"></div>
        <span class="count">${moment?.count}</span>
      </div>
      ${exercise ? '' : leadIn(view)}
      <p class="phase" role="status">${moment ? script.phases[moment.phase] : exercise && script.interrupted}</p>
      <slot name="intention" ?hidden=${!exercise && run.pace !== 'breath'}>
        <p class="resting" dir="auto">${clip(intention)}</p>
      </slot>
      ${moment && html`<p .className=${classes('note caution', moment.round > 1 && 'past')}>${script.caution}</p>`}
    </div>`;
}
