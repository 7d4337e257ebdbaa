import { css, type CSSResult } from 'lit';

export const quickStyles: CSSResult = css`
  /* From the top, so that a note or the text box arriving below moves no hint. */
  .at-form .step {
    justify-content: start;
    padding-block: 0.3em 0.6em;
  }
  /* Type and spacing grow with the height, but more slowly, so that what fits a popup fits anything taller. */
  .row {
    padding-top: clamp(0.45em, 8cqh + 4cqw - 3.5em, 1.8em);
  }
  .asked {
    font: clamp(1em, 2.75cqh, 1.3em) / 1.2 var(--_display-font);
  }
  .typing .asked {
    color: var(--_accent);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    margin-top: clamp(0.35em, 2cqh - 0.5em, 0.7em);
    font-size: 0.87em;
  }
  .chips .hint {
    padding: clamp(0.2em, 1.5cqh - 0.42em, 0.5em) 0.8em;
    overflow: hidden;
    font-size: 1em;
    text-overflow: ellipsis;
    white-space: nowrap;
    line-height: 1.4;
    outline-offset: 1px;
  }
  /* The tick takes its room from the padding, so that a choice moves no other hint. */
  .chips [aria-pressed='true'] {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .chips [aria-pressed='true']:not(.pinned) {
    padding-inline: 0.35em 0.5em;
  }
  .chips [aria-pressed='true']:not(.pinned)::before {
    content: '✓' / '';
    display: inline-block;
    width: 1em;
    font-size: 0.75em;
    text-align: start;
  }
  .onward {
    flex: 1;
  }
  .onward[aria-disabled='true'] {
    border-color: var(--_border);
    background: none;
    color: var(--_muted);
  }
  @media (forced-colors: active) {
    .chips [aria-pressed='true'] {
      border-color: Highlight;
      outline: 1px solid Highlight;
      outline-offset: 0;
    }
  }
`;
