import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { maskingEvents, offersHiding } from '../../../core/agenda/masking.js';
import type { ScreenContext } from './screen.js';

type Subject = 'titles' | 'answers';

const wordsFor = (subject: Subject): Record<'show' | 'hide' | 'showing', string> =>
  subject === 'titles'
    ? { show: msg('Show titles'), hide: msg('Hide titles'), showing: msg('Titles are showing') }
    : { show: msg('Show answers'), hide: msg('Hide answers'), showing: msg('Answers are showing') };

/** Hides or shows titles, names and intentions in every window. */
export function setMasked({ overview, host, now }: ScreenContext, masked: boolean): void {
  host.setMaskChoice(
    masked ? { hiddenAt: Date.now() } : { shownAt: now, shownDuring: maskingEvents(overview.meetings, now) },
  );
}

export function maskButton(screen: ScreenContext, subject: Subject = 'titles'): TemplateResult | typeof nothing {
  const { masked, maskChoice, overview, now } = screen;
  if (!masked && !offersHiding(overview.meetings, maskChoice, now)) return nothing;
  const { show, hide } = wordsFor(subject);
  return html`<button class="link" @click=${() => setMasked(screen, !masked)}>${masked ? show : hide}</button>`;
}

/** The button, with what it is for. */
export function maskLine(screen: ScreenContext, subject: Subject = 'titles'): TemplateResult | typeof nothing {
  const button = maskButton(screen, subject);
  if (button === nothing) return nothing;
  return html`<p class="quiet split">
    <span role="status">${screen.masked ? msg('Hidden, in case you are sharing') : wordsFor(subject).showing}</span>
    ${button}
  </p>`;
}
