import { css, type CSSResult } from 'lit';

export const messageStyles: CSSResult = css`
  .message {
    display: grid;
    gap: min(0.9em, 1.8cqh);
  }
  .question,
  .message > :first-child {
    font: clamp(1.2em, min(7.9cqw, 6cqh), 2.5em) / 1.18 var(--_display-font);
    letter-spacing: -0.01em;
    text-wrap: balance;
  }
  /* In the name's face, so that the first paint waits for one display font and not two. */
  .at-welcome .message > :first-child {
    font-style: italic;
  }
  .at-offer .message > :first-child {
    font-size: clamp(1.2em, min(6.4cqw, 5cqh), 2em);
  }
  /* Between the lead line and the question that ends a message. */
  .message > :not(:first-child, :last-child) {
    color: var(--_muted);
    font-size: clamp(0.88em, 2.25cqh, 1em);
    line-height: clamp(1.42em, 3.2cqh, 1.6em);
  }
  .at-interruption .message > p:not(:first-child) {
    color: inherit;
    font: inherit;
  }
  .first {
    color: var(--_text);
  }
  .intro p {
    margin-bottom: 0.9em;
    color: var(--_muted);
  }
  .transcript {
    padding: 0 var(--gutter);
    color: var(--_muted);
  }
  .transcript p {
    padding-top: 1.2em;
  }
  .transcript .said {
    padding-top: 0.1em;
    color: var(--_text);
    font: italic 1.15em/1.4 var(--_display-font);
  }
  .answers,
  .naming {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
  }
  .at-question .answers {
    display: block;
  }
  .answer {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: fit-content;
    min-width: 3em;
    max-width: 100%;
    min-height: 24px;
    padding: 0;
    border: 0;
    border-radius: 4px;
    color: var(--_muted);
    font-size: 0.87em;
  }
  .answer bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .answer::after {
    content: '✎' / '';
  }
  .answer:hover {
    color: var(--_accent);
  }
  .naming .hint {
    padding-block: 0.15em;
    background: none;
    color: var(--_accent);
    font-size: 0.87em;
  }
  .hints {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin-top: min(1.1em, 3cqh);
  }
  .hint {
    max-width: 100%;
    padding: min(0.55em, 1.4cqh) 1em;
    border-color: var(--_border);
    background: light-dark(color-mix(in srgb, var(--_background) 40%, #fff), var(--_surface));
    font-size: 0.95em;
    text-align: start;
  }
  .hint:hover,
  .pinned {
    border-color: var(--_accent);
    color: var(--_accent);
  }
  .pinned::before,
  .pin[aria-pressed='true']::before {
    content: '★ ' / '';
  }
`;
