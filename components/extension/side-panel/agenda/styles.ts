import { css } from 'lit';

export const agendaStyles = css`
  section .split {
    align-items: start;
    gap: 4px;
  }
  h2 {
    font-size: 28px;
    overflow-wrap: anywhere;
  }
  action-menu {
    margin-inline-end: -8px;
  }
  h3 {
    margin-top: 10px;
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
    padding-block: 4px;
    border-bottom: 1px solid var(--_border);
    font-size: 14px;
  }
  li.other {
    color: var(--_muted);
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
    font-size: 1.15em;
    overflow-wrap: anywhere;
  }
  @media (max-width: 260px) {
    .title {
      grid-area: 2 / 1 / auto / -1;
    }
    li action-menu {
      grid-column: 3;
    }
  }
  details.fold > summary {
    justify-content: space-between;
    padding-block: 10px;
    border-bottom: 1px solid var(--_border);
    color: var(--_muted);
    font-size: 13px;
  }
  .undo {
    position: sticky;
    bottom: 0;
  }
  .undo:not(:has(*)) {
    position: absolute;
  }
  .undo .split {
    gap: 8px;
    padding: 6px 6px 6px 16px;
    border: 1px solid var(--_border);
    border-radius: 20px;
    background: var(--raised);
    box-shadow: 0 4px 16px rgb(0 0 0 / 14%);
    font-size: 13px;
  }
  #outcome {
    flex: 1;
  }
`;
