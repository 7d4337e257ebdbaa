import { html, type TemplateResult } from 'lit';
import { clientValues, weave } from '../../../core/ritual/lines.js';
import { clip, fill, paragraphsOf } from '../../../core/ritual/text.js';
import type { View } from './view.js';

/** Bound, because the classic script is ASCII and a template's own text cannot be escaped. */
const TICK = '✓';

/** The intention takes its quotation marks and its full stop with it onto its own line. */
const INTENTION = /(["“«]?\{intention\}[.,;!"”»]*)/;

const sizeOf = ({ length }: string): string =>
  length > 110 ? 'longest' : length > 60 ? 'longer' : length > 30 ? 'long' : '';

const largeLine = (content: unknown, words: string): TemplateResult =>
  html`<span .className=${`intention ${sizeOf(words)}`}>${content}</span>`;

function body({ script, run, wording, client }: View): unknown {
  if (run.withheld?.length) return html`<p>${script.plainClosing}</p> `;
  const woven = (text: string): unknown[] =>
    weave(text, wording, clientValues(script, client)).map((piece, index) =>
      index % 2 ? html`<em dir="auto">${piece}</em>` : piece,
    );
  return paragraphsOf(run.didBreathe ? script.closingA : script.closingB).map((paragraph) => {
    const parts = paragraph.split(INTENTION);
    return html`<p>
      ${parts.map((text, index) => (index % 2 ? largeLine(woven(text), wording.intention) : woven(text)))}
    </p> `;
  });
}

function card(view: View): TemplateResult {
  const { script, run } = view;
  // "Go" declines nothing.
  const opening = run.pace === 'quick' && run.branch === 'breath_no' ? script.quickReady : script.withoutBreathing;
  return html`<div class="card next" part="closing" tabindex="-1">
    ${run.didBreathe ? '' : html`<p>${opening}</p>`} ${view.body ?? body(view)}
    <p>${script.farewell}</p>
    <p class="signature"><bdi>${fill(script.signature, { name: script.name })}</bdi></p>
  </div>`;
}

/** The breath pace has no answers to close with. */
const breathEnding = ({ script, intention }: View): TemplateResult =>
  html`<div class="card next" tabindex="-1">
    <slot name="intention">${intention && largeLine(html`<bdi>${clip(intention)}</bdi>`, intention)}</slot>
    <p part="banner">${script.banner}</p>
  </div>`;

export function closing(view: View): TemplateResult | undefined {
  const { script, run } = view;
  if (view.isWriting) return undefined;
  const isBreathPace = run.pace === 'breath';
  const wellDone = html`<p class="note">
    <span part="breathing"><span aria-hidden="true">${TICK}</span> ${script.wellDone}</span>
    <span part="message">${isBreathPace ? '' : script.afterBreathing}</span>
  </p>`;
  const banner = html`<p class="note" ?hidden=${!view.bodyNote}>${view.bodyNote}</p>
    <p class="banner" part="banner">${script.banner}</p>`;
  return html`${run.didBreathe ? wellDone : ''} ${isBreathPace ? breathEnding(view) : [card(view), banner]} ${view.pin}
    <slot name="after"></slot>`;
}
