import { css } from 'lit';

export const studioStyles = css`
  main.stack {
    max-width: 1180px;
    padding-block: 32px;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 32px;
    align-items: start;
  }
  .stack.editor {
    --gap: 20px;
  }
  .stack[hidden] {
    display: none;
  }
  .question + .question {
    padding-top: 18px;
    border-top: 1px solid var(--_border);
  }
  .advanced-switch {
    padding: 14px 24px;
    border-radius: 16px;
    background: var(--_surface);
  }
  @media (min-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 420px;
    }
    companion-simulator {
      position: sticky;
      top: 0;
      max-height: 100dvh;
      padding: 16px 4px;
      overflow-y: auto;
    }
  }
  /* So that the bar below never covers the control that has the focus. */
  input,
  select,
  textarea,
  button,
  summary {
    scroll-margin-bottom: 100px;
  }
  .save-bar {
    position: sticky;
    bottom: 0;
    padding-block: 12px;
    border-top: 1px solid var(--_border);
    background: var(--_backdrop);
    background-attachment: fixed;
  }
  .save-bar [role='status'] {
    flex: 1;
    min-width: 10em;
    overflow-wrap: anywhere;
  }
  .below .row input[type='color'] {
    width: 64px;
    padding: 4px 6px;
    cursor: pointer;
  }
  .below .row [type='file'] {
    width: auto;
  }
  [type='number'] {
    width: 6em;
  }
  input[aria-invalid='true'],
  textarea[aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--warning);
  }
  .badge {
    padding: 1px 8px;
    border: 1px solid var(--warning);
    border-radius: 10px;
    color: var(--_text);
    font-size: 12px;
  }
  legend {
    margin-block: 8px;
  }
  .rule {
    padding: 6px 12px;
    border-radius: 12px;
    background: var(--_surface);
  }
  .rank {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: 8px;
    align-items: center;
    cursor: grab;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
`;
