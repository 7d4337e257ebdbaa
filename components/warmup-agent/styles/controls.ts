import { css, type CSSResult } from 'lit';

export const controlStyles: CSSResult = css`
  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: min(0.6em, 1.5cqh) 0.6em;
    padding: 0.3em var(--gutter) min(1.3em, 3cqh);
    overflow-wrap: break-word;
  }
  /* A transparent border becomes the outline in forced colours. */
  button,
  input {
    margin: 0;
    padding: min(0.72em, 1.8cqh) 0.6em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
  }
  button {
    cursor: pointer;
    unicode-bidi: plaintext;
  }
  .primary,
  .secondary,
  ::slotted([slot='finish']) {
    flex: auto;
  }
  .primary,
  .send {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .primary:hover {
    background: color-mix(in srgb, var(--_accent) 88%, var(--_text));
  }
  .secondary {
    border-color: color-mix(in srgb, var(--_muted) 45%, transparent);
  }
  .secondary:hover {
    border-color: var(--_accent);
  }
  .composer {
    display: flex;
    align-items: center;
    gap: 0.4em;
    border-bottom: 1px solid var(--_accent);
  }
  .composer:has(input:focus) {
    box-shadow: 0 1px var(--_accent);
  }
  /* Below 16px, iOS zooms the page on focus. */
  input,
  input:focus-visible {
    flex: 1;
    width: 0;
    padding: 0.4em 0;
    border: 0;
    border-radius: 0;
    outline-color: transparent;
    text-overflow: ellipsis;
    caret-color: var(--_accent);
    font: italic max(1.2em, 16px) / 1.4 var(--_display-font);
  }
  ::placeholder {
    color: var(--_muted);
    opacity: 1;
  }
  .send {
    padding: 0.3em 0.9em;
    font-size: 0.87em;
  }
  :placeholder-shown + .send {
    background: none;
    color: var(--_muted);
  }
  .quiet,
  .cover {
    color: var(--_muted);
    font-size: 0.87em;
  }
  .quiet {
    padding: min(0.45em, 1cqh) 0.6em;
  }
  .quiet:hover {
    color: var(--_accent);
  }
  .note .quiet {
    padding: 0.15em 0;
    color: var(--_accent);
    font-size: 1em;
    text-decoration: underline;
    text-underline-offset: 0.25em;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .ends .quiet {
    margin-inline: -0.6em;
    color: inherit;
  }
  .cover {
    flex: 1;
  }
  .cover:focus-visible {
    outline-offset: -1em;
  }
`;
