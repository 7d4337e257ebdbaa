import { css } from 'lit';

/** The colours and fonts are the element's tokens, set once on a page's outermost screen. */
export const screenStyles = css`
  :host {
    display: block;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
  }
  h1,
  h2,
  .serif {
    font-family: var(--_display-font);
    font-weight: 400;
    line-height: 1.18;
  }
  h3 {
    font-size: 1em;
  }
  .label {
    color: var(--_muted);
    font-size: 12px;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    max-width: 100%;
    padding: 0;
  }
  a {
    color: var(--_accent);
    text-underline-offset: 3px;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
  }
  button,
  summary {
    cursor: pointer;
  }
  :disabled:not(fieldset),
  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.55;
  }
  .primary,
  .secondary,
  .small-button,
  ::file-selector-button {
    display: inline-block;
    max-width: 100%;
    padding: min(0.72em, 2.4dvh) 1.4em;
    border: 1px solid color-mix(in srgb, var(--_muted) 45%, transparent);
    border-radius: var(--_radius);
    background: none;
    color: var(--_text);
    font: inherit;
    text-align: center;
    text-decoration: none;
    cursor: pointer;
  }
  .primary {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .small-button,
  ::file-selector-button {
    padding: 6px 14px;
    font-size: 13px;
    white-space: nowrap;
  }
  .primary:hover:not(:disabled) {
    background: color-mix(in srgb, var(--_accent) 88%, var(--_text));
  }
  :is(.secondary, .small-button):hover:not(:disabled) {
    border-color: var(--_accent);
  }
  .link,
  .icon,
  .dismiss {
    min-height: 24px;
    padding: 2px 0;
    border: 0;
    background: none;
    color: var(--_muted);
    font-size: 13px;
    text-align: start;
    text-decoration: none;
  }
  /* Beside words, it has to stand out from them. */
  :is(p, .quiet) > .link {
    color: var(--_accent);
    font-size: inherit;
    font-weight: 600;
  }
  .link:hover {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .icon,
  .dismiss {
    display: grid;
    place-items: center;
    width: 30px;
    height: 30px;
    padding: 0;
    border-radius: 50%;
    font-size: 16px;
  }
  :is(.icon, .dismiss):is(:hover, [aria-expanded='true']) {
    background: color-mix(in srgb, var(--_text) 9%, transparent);
  }
  .quiet {
    color: var(--_muted);
    font-size: 13px;
  }
  .warning {
    padding: 10px 16px;
    border: 1px solid color-mix(in srgb, var(--warning) 45%, transparent);
    border-radius: 16px;
    background: color-mix(in srgb, var(--warning) 10%, var(--_background));
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .card {
    padding: 18px;
    border: 1px solid transparent;
    border-radius: 18px;
    background: var(--raised);
    box-shadow: 0 1px 12px rgb(0 0 0 / 5%);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap, 12px);
    align-content: start;
  }
  .stack > * {
    --gap: 12px;
  }
  .tight,
  .stack > .tight {
    --gap: 4px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    align-items: center;
  }
  .split {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
  }
  .split > :is(a, button) {
    flex: none;
  }
  @media (max-width: 260px) {
    .split:not(:has(action-menu, .dismiss)) {
      flex-wrap: wrap;
      row-gap: 0;
    }
  }
  .one-line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ::file-selector-button {
    margin-inline-end: 12px;
  }
  [type='file'] {
    max-width: 100%;
  }
  .unseen {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
  .plain {
    padding: 0;
    list-style: none;
  }
  .avatar {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    outline: 2px solid rgb(from var(--_tint) r g b / 0.3);
    background: var(--_orb);
    object-fit: cover;
  }
  /* A details whose summary is a plain line that ends in a chevron. */
  details.fold > summary {
    display: flex;
    gap: 10px;
    align-items: baseline;
    margin: 0;
    color: inherit;
    font-size: inherit;
    list-style: none;
  }
  .fold > summary::after {
    content: '';
    flex: none;
    width: 7px;
    height: 7px;
    margin-inline-end: 3px;
    border: solid var(--_muted);
    border-width: 1.5px 1.5px 0 0;
    translate: 0 -1px;
    rotate: 45deg;
  }
  .fold[open] > summary::after {
    translate: 0 -3px;
    rotate: 135deg;
  }
  .fold > summary:hover {
    color: var(--_accent);
  }
`;
