import { css } from 'lit';

export const ritualViewStyles = css`
  :host,
  warmup-agent {
    height: 100%;
  }
  [slot='actions'] {
    display: flex;
    margin-inline: -4px -8px;
  }
  [slot='context'] {
    padding-inline: var(--gutter);
  }
  .meeting {
    min-height: 24px;
  }
  .meeting [role='status'] {
    flex: none;
    max-width: 60%;
  }
  .meeting :empty {
    position: absolute;
  }
  [slot='intention'] {
    justify-self: center;
    color: inherit;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  [slot='finish'] {
    display: flex;
    gap: 10px;
    width: 100%;
  }
  [slot='finish'] > * {
    flex: 1;
    padding-inline: 10px;
    white-space: nowrap;
  }
`;
