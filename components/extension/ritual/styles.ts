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
  /* The banner only repeats the card, and its room is needed for an offer. */
  @media (max-height: 660px) {
    warmup-agent:has(closing-offer)::part(banner) {
      display: none;
    }
  }
  [slot='finish'] {
    display: flex;
    flex-wrap: wrap;
    gap: min(10px, 1.5dvh) 10px;
    width: 100%;
  }
  [slot='finish'] > * {
    flex: 1;
    padding-inline: 10px;
    white-space: nowrap;
  }
`;
