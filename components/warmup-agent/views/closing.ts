import { html, type TemplateResult } from 'lit';
import { clientValues, weave } from '../../../core/ritual/lines.js';
import { fill, paragraphsOf } from '../../../core/ritual/text.js';
import type { View } from './view.js';

function body({ script, run, wording, client }: View): TemplateResult[] {
  return paragraphsOf(run.didBreathe ? script.closingA : script.closingB).map((paragraph) => {
    const pieces = weave(paragraph, wording, clientValues(script, client));
    return html`<p>${pieces.map((text, index) => (index % 2 ? html`<em dir="auto">${text}</em>` : text))}</p>`;
  });
}

export function closing(view: View): TemplateResult | undefined {
  const { script, run } = view;
  if (run.state !== 'TERMINAL_COMPLETE' || view.isWriting) return undefined;
  return html`<div class="turn closing">
    ${run.didBreathe ? html`<p part="message">${script.afterBreathing}</p>` : ''}
    <div class="card next" part="closing" tabindex="-1">
      ${run.didBreathe ? '' : html`<p>${script.withoutBreathing}</p>`} ${view.body ?? body(view)}
      <p>${script.farewell}</p>
      <p class="signature"><bdi>${fill(script.signature, { name: script.name })}</bdi></p>
    </div>
    <p class="note" ?hidden=${!view.bodyNote}>${view.bodyNote}</p>
    <p class="banner" part="banner">${script.banner}</p>
    <slot name="after"></slot>
  </div>`;
}
