import { css } from 'lit';

export const ritualViewStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  warmup-agent {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  .join {
    padding: 0 18px 12px;
  }
  [slot='actions'] {
    white-space: nowrap;
  }
  [slot='paces'] {
    display: contents;
  }
  meeting-strip .client {
    flex: none;
    max-width: 60%;
    min-height: 24px;
    padding-block: 1px;
  }
  button.client {
    background: var(--_background);
  }
  meeting-strip .link {
    flex: none;
  }
  [slot='context'] > :not(slot),
  ::slotted([slot='context']),
  ::slotted([slot='waiting']) {
    padding: 4px 18px;
    background: var(--_surface);
  }
`;
