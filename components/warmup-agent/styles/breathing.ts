import { css, type CSSResult } from 'lit';

export const breathingStyles: CSSResult = css`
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
  @media (prefers-reduced-motion: reduce) {
    .ring {
      transform: none;
    }
  }
`;
