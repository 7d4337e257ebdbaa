import { css, html, type PropertyDeclarations, type TemplateResult, LitElement } from 'lit';
import { msg } from '@lit/localize';
import { until } from 'lit/directives/until.js';

/** The blank margin that a camera needs, in the code's own squares. */
const MARGIN = 4;

async function picture(link: string): Promise<TemplateResult> {
  const { encode } = await import('uqr');
  const { size, data } = encode(link, { border: MARGIN });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg role="img" aria-label=${msg('A code for your phone’s camera')} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join('')} />
  </svg>`;
}

/** A link as a QR code. It is black on white in every theme, as not every camera reads the reverse. */
class PhoneCode extends LitElement {
  static override styles = css`
    :host {
      display: block;
      width: 200px;
      aspect-ratio: 1;
      border-radius: 12px;
      background: white;
      forced-color-adjust: none;
    }
    svg {
      display: block;
      shape-rendering: crispEdges;
    }
  `;
  static override properties: PropertyDeclarations = { link: { attribute: false } };

  declare link: string;

  override render(): unknown {
    return until(picture(this.link), '');
  }
}

customElements.define('phone-code', PhoneCode);
