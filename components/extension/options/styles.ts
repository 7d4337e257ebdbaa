import { css } from 'lit';

export const sectionStyles = css`
  summary {
    font-size: 14px;
    font-weight: 400;
  }
  h3 {
    font-weight: 600;
  }
  .part {
    padding-top: 18px;
    border-top: 1px solid var(--_border);
  }
  /* An empty live region has to stay on the page, but need not leave a gap. */
  div[role='status']:not(:has(*)) {
    position: absolute;
  }
`;
