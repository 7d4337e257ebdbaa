import { css } from '../../theme/css.js';

export const breathingStyles: string = css`
  .breathing {
    display: grid;
    justify-items: center;
    padding-top: 1em;
    text-align: center;
  }
  .under-way {
    margin-bottom: auto;
  }
  .dial {
    position: relative;
    display: grid;
    place-items: center;
    width: clamp(6em, min(44cqh, 70cqw), 20em);
    aspect-ratio: 1;
    border: 1px solid var(--_border);
    border-radius: 50%;
  }
  .waiting .dial {
    width: clamp(5em, 100cqh - 28em, 14em);
  }
  .ring {
    place-self: stretch;
    border: 3px solid var(--_accent);
    border-radius: 50%;
    transform: scale(0.6);
    /* A gradient, because a blurred shadow of this size takes most of a frame to draw. */
    background: radial-gradient(closest-side, transparent 50%, color-mix(in srgb, var(--_accent) 16%, transparent));
  }
  /* Contained, so that a new count cannot resize anything around it. */
  .count {
    position: absolute;
    contain: size layout;
    width: 100%;
    height: 1em;
    font: clamp(2em, 10cqh, 4em) / 1 var(--_display-font);
    font-variant-numeric: lining-nums;
  }
  .phase {
    margin-block: 0.7em 0.3em;
  }
  .done {
    display: flex;
    align-items: center;
    gap: 0.7em;
  }
  .done .dial {
    flex: none;
    width: 2.2em;
    border: 0;
  }
  .done .ring {
    border-width: 2px;
    background: none;
    transform: none;
  }
  .done .count {
    color: var(--_accent);
    font-size: 1.1em;
  }
  .done .phase {
    margin: 0;
  }
  @media (prefers-reduced-motion: reduce) {
    .ring {
      transform: none;
    }
  }
`;
