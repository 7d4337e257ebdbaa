import { css, type CSSResult, unsafeCSS } from 'lit';
import { declarations } from './declarations.js';

/**
 * The design tokens, light and dark. A host sets `--warmup-accent`, on the element or anywhere above it; our styles
 * read `var(--_accent)`, which is that, a shade of `--warmup-brand`, or the default. tokens.json lists them all.
 * Colours follow `color-scheme`, which a `theme` attribute fixes.
 *
 * Four more are made from those: `--_glow`, a pale tint for use on the card, and the backgrounds `--_backdrop` (a
 * page), `--_card` (the closing and the breathing) and `--_orb` (the avatar).
 */
export const tokens: CSSResult = css`
  :host {
    color-scheme: light dark;
    --_brand: var(--_firm-brand, var(--warmup-brand));
    ${unsafeCSS(declarations)}
    --_glow: oklch(from var(--_card-start) 0.94 min(c, 0.055) calc(h - 12));
    --_tint: oklch(from var(--_card-start) 0.8 min(c, 0.1) calc(h - 12));
    --_brand-warmth: oklch(from var(--_brand) 0.85 min(c, 0.1) calc(h + 45));
    --_warmth: var(--_brand-warmth, #ffc48a);
    --_backdrop:
      radial-gradient(
        26em 20em at 100% 0 in srgb,
        light-dark(rgb(from var(--_warmth) r g b / 0.42), oklch(from var(--_card-end) 0.42 calc(c * 1.6) h / 0.5)),
        transparent 72%
      ),
      radial-gradient(
        26em 20em at 0 100% in srgb,
        light-dark(rgb(from var(--_tint) r g b / 0.34), rgb(from var(--_card-start) r g b / 0.36)),
        transparent 72%
      ),
      var(--_background);
    --_card: linear-gradient(160deg in srgb, var(--_card-start), var(--_card-end) 88%);
    --_orb: radial-gradient(circle at 34% 28%, var(--_glow), var(--_tint) 22%, var(--_card-start) 68%);
  }
  :host([theme='light']) {
    color-scheme: light;
  }
  :host([theme='dark']) {
    color-scheme: dark;
  }
`;
