import { css, type CSSResult } from 'lit';

export const closingStyles: CSSResult = css`
  .card {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5em;
    padding: min(1.3em, 3.6cqh) min(1.3em, 6cqw) min(1.1em, 3cqh);
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_card) border-box;
    color: var(--_on-card);
    font: italic clamp(1em, min(4.6cqw, 2.75cqh), 1.35em) / 1.38 var(--_display-font);
    --_accent: var(--_glow);
  }
  .card em {
    color: var(--_glow);
  }
  .intention {
    display: block;
    margin-block: 0.3em 0.4em;
    font-size: min(1.95em, 11cqw);
    line-height: 1.12;
    letter-spacing: -0.01em;
    text-wrap: balance;
  }
  .intention em {
    color: inherit;
  }
  .long {
    font-size: min(1.55em, 9cqw);
  }
  .longer {
    font-size: 1.25em;
    line-height: 1.2;
  }
  .longest {
    font-size: 1.1em;
    line-height: 1.3;
  }
  .signature {
    text-align: end;
  }
  .banner {
    margin-top: 0.3em;
    color: var(--_accent);
    font-size: 0.87em;
    font-weight: 600;
    text-align: center;
  }
  .pin {
    align-self: center;
    margin-top: -0.6em;
  }
  .pin::before {
    content: '☆ ' / '';
  }
`;
