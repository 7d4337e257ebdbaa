import { css } from 'lit';

export const formStyles = css`
  .section {
    --gap: 18px;
    padding: 24px;
    border: 1px solid var(--_border);
    border-radius: 18px;
  }
  h2 {
    font-size: 22px;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px 20px;
  }
  .beside {
    grid-template-columns: minmax(0, 1fr) fit-content(60%);
    align-items: center;
  }
  input:not([type='checkbox'], [type='file']),
  select,
  textarea {
    min-height: 40px;
    padding: 8px 12px;
    border: 1px solid var(--_muted);
    border-radius: 14px;
    background: var(--raised);
  }
  .secret:not(:placeholder-shown) {
    -webkit-text-security: disc;
  }
  select {
    max-width: 15em;
  }
  .below :is(input, textarea) {
    width: 100%;
    resize: vertical;
  }
  input[type='checkbox'] {
    accent-color: var(--_accent);
    cursor: pointer;
  }
  @media not (forced-colors: active) {
    .switch {
      width: 44px;
      height: 26px;
      margin: 0;
      border: 1px solid var(--_muted);
      border-radius: 13px;
      background: radial-gradient(circle, var(--_muted) 8px, transparent 9px) 0 0 / 24px 24px no-repeat;
      appearance: none;
      transition: background-position 0.15s;
    }
    .switch:checked {
      border-color: var(--_accent);
      background: radial-gradient(circle, var(--_on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
        var(--_accent);
    }
  }
  fieldset label {
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: 28px;
  }
  summary {
    padding-block: 2px;
    color: var(--_accent);
    font-weight: 600;
  }
  details[open] > summary {
    margin-bottom: 12px;
  }
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 12px;
    align-items: start;
    padding: 12px 14px;
    border-radius: 14px;
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  pre {
    margin: 0;
    font-size: 12px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .drop {
    padding: 16px;
    border: 1px dashed var(--_muted);
    border-radius: 12px;
  }
  @media (max-width: 420px) {
    .section {
      padding: 16px;
    }
    .beside:has(select) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
