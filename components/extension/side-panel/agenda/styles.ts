import { css } from 'lit';

export const agendaStyles = css`
  a.small-button {
    flex: none;
    align-content: center;
    background: var(--_background);
    text-decoration: none;
  }
  .card {
    padding: 14px 16px 16px;
  }
  .card .split {
    align-items: start;
    gap: 4px;
  }
  .card action-menu {
    margin: -2px -8px -2px 0;
  }
  h2 {
    font-size: 22px;
    overflow-wrap: anywhere;
  }
  h3 {
    margin-top: 14px;
    font-weight: 600;
  }
  .doubts::first-letter {
    text-transform: uppercase;
  }
  ul {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr) auto;
    column-gap: 12px;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
    padding-block: 6px;
    border-bottom: 1px solid var(--_border);
  }
  li.other {
    padding-block: 1px;
    color: var(--_muted);
    font-size: 13px;
  }
  li action-menu {
    margin-inline: -8px 9px;
    font-size: 15px;
  }
  time {
    color: var(--_muted);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .title {
    padding-block: 4px;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  .intention {
    display: block;
    color: var(--_accent);
    overflow-wrap: anywhere;
  }
  .note {
    white-space: nowrap;
  }
  summary {
    width: fit-content;
    padding-block: 3px;
  }
  .undo {
    position: sticky;
    bottom: 0;
  }
  .undo .split {
    gap: 8px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--_border);
    border-radius: 12px;
    background: var(--_surface);
    box-shadow: 0 4px 16px rgb(0 0 0 / 14%);
    font-size: 13px;
  }
  #outcome {
    flex: 1;
  }
  .undo .link {
    color: var(--_accent);
  }
`;
