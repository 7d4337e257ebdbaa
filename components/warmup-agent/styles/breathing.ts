import { css, type CSSResult } from 'lit';

export const breathingStyles: CSSResult = css`
  .breathing {
    display: grid;
    justify-items: center;
    padding-block-start: 1em;
    text-align: center;
  }
  .under-way {
    margin-block-end: auto;
  }
  .dial {
    display: grid;
    place-items: center;
    inline-size: clamp(6em, min(44cqh, 70cqw), 20em);
    aspect-ratio: 1;
    border: 1px solid var(--_border);
    border-radius: 50%;
  }
  .waiting .dial {
    inline-size: clamp(5em, 100cqh - 28em, 14em);
  }
  .dial > * {
    grid-area: 1/1;
  }
  .ring {
    place-self: stretch;
    border: 3px solid var(--_accent);
    border-radius: 50%;
    transform: scale(0.6);
    --glow: color-mix(in srgb, var(--_accent) 22%, transparent);
    box-shadow:
      0 0 2.2em var(--glow),
      inset 0 0 3em var(--glow);
  }
  .count {
    color: var(--_text);
    font: clamp(2em, 10cqh, 4em) / 1 var(--_display-font);
    font-variant-numeric: lining-nums;
  }
  .phase {
    margin-block: 0.7em 0.4em;
  }
  .waiting .phase {
    margin-block-start: 0.2em;
  }
  .done {
    display: flex;
    align-items: center;
    gap: 0.7em;
  }
  .done .dial {
    flex: none;
    inline-size: 2.2em;
    border: 0;
  }
  .done .ring {
    border-width: 2px;
    box-shadow: none;
    transform: none;
  }
  .done .count {
    color: var(--_accent);
    font-size: 1.1em;
  }
  .done .phase {
    margin: 0;
  }
  .done + .ending .closing {
    padding-block-start: 0.5em;
  }
  @media (prefers-reduced-motion: reduce) {
    .ring {
      transform: none;
    }
  }
`;
