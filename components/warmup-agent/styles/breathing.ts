import { css, type CSSResult } from 'lit';

export const breathingStyles: CSSResult = css`
  /* The card's colours, which fade in over the page's. */
  section::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    background: var(--_card);
    opacity: 0;
    transition: opacity 0.4s ease-out;
    will-change: opacity;
  }
  .at-breathing::before {
    opacity: 1;
  }
  /* Slotted content inherits these too. */
  .at-breathing > * {
    --_text: var(--_on-card);
    --_muted: rgb(from var(--_on-card) r g b / 0.86);
    --_border: rgb(from var(--_on-card) r g b / 0.3);
    --_accent: var(--_glow);
    --_on-accent: var(--_card-end);
    --_background: var(--_card-end);
    --_surface: var(--_card-end);
    color: var(--_text);
  }
  .at-breathing :is(.answers, .naming) {
    justify-content: center;
  }
  .breathing {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: min(0.4em, 1cqh);
    text-align: center;
    text-wrap: balance;
  }
  /* The host may put a button there. */
  section:has([name='finish']) .dial {
    --others: 26em;
  }
  .dial {
    position: relative;
    display: grid;
    place-items: center;
    --size: clamp(4.5em, min(100cqh - var(--others, 21em), 44cqh, 72cqw), 22em);
    width: var(--size);
    height: var(--size);
    margin-block: calc(var(--size) * 0.15);
  }
  .waiting .dial {
    --size: clamp(0px, min(75cqh - 22em, 26cqh, 44cqw), 13em);
    margin-block: calc(var(--size) * 0.2);
  }
  .waiting .ring {
    transform: none;
  }
  .ring {
    position: relative;
    place-self: stretch;
    border: 1.5px solid var(--_glow);
    border-radius: 50%;
    transform: scale(0.6);
  }
  /* Gradients, because a blurred shadow of this size takes most of a frame to draw. */
  .ring::before {
    content: '';
    position: absolute;
    inset: -16%;
    --light: from var(--_tint) r g b;
    background: radial-gradient(
      closest-side in srgb,
      transparent 22%,
      rgb(var(--light) / 0.1) 48%,
      rgb(var(--light) / 0.42) 75.6%,
      rgb(var(--light) / 0.24) 76% 86%,
      rgb(var(--light) / 0.1) 86.5% 99.5%,
      transparent
    );
  }
  /* Contained, so that a new count cannot resize anything around it. */
  .count {
    position: absolute;
    contain: size layout;
    width: 100%;
    height: 1em;
    font: calc(var(--size) * 0.2 + 0.6em) / 1 var(--_display-font);
    font-variant-numeric: lining-nums;
  }
  .phase,
  .lead-in > :last-child {
    font: clamp(1.2em, min(7.6cqw, 5cqh), 2.3em) / 1.25 var(--_display-font);
  }
  .lead-in {
    display: grid;
    gap: min(0.6em, 1.5cqh);
    max-width: 22em;
  }
  .resting {
    max-height: 4.05em;
    overflow: hidden;
    font: italic 1.15em/1.35 var(--_display-font);
  }
  .caution {
    margin-top: min(0.6em, 1cqh);
    text-align: center;
  }
  /* It keeps its room, so that the ring stays where it is. */
  .past {
    visibility: hidden;
  }
  @container (max-height: 480px) {
    .waiting .dial {
      display: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .ring {
      transform: none;
    }
    section::before {
      transition: none;
    }
  }
  @media (forced-colors: active) {
    section::before {
      display: none;
    }
  }
`;
