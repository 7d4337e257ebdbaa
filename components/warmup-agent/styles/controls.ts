import { css } from '../../theme/css.js';

export const controlStyles: string = css`
  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    padding: 0.6em var(--gutter) 1em;
  }
  /* A transparent border becomes the outline in forced colours. */
  button,
  input {
    margin: 0;
    padding: 0.65em 0.8em;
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
  .secondary {
    flex: auto;
  }
  .primary {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .secondary,
  .hint {
    border-color: var(--_border);
  }
  :is(.secondary, .hint, .answer):hover {
    border-color: var(--_accent);
  }
  .whole,
  .composer {
    width: 100%;
  }
  .composer {
    display: flex;
    gap: 0.5em;
  }
  .composer button {
    flex: none;
    padding-inline: 1.1em;
  }
  /* Below 16px, iOS zooms the page on focus. */
  input {
    flex: 1;
    width: 0;
    padding-block: 0;
    border-color: var(--_muted);
    font-size: max(1em, 16px);
  }
  input:focus {
    outline-offset: -1px;
  }
  .quiet,
  .cover {
    color: var(--_muted);
    font-size: 0.87em;
  }
  .quiet {
    padding-block: 0.45em;
    text-decoration: underline;
    text-underline-offset: 0.25em;
  }
  .note .quiet {
    padding-inline: 0;
    color: var(--_accent);
    font-size: 1em;
  }
  .quiet:hover {
    color: var(--_accent);
  }
  .cover {
    flex: 1;
    margin: 1.2em;
    background: var(--_surface);
  }
`;
