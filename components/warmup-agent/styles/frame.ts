import { css, type CSSResult } from 'lit';

export const frameStyles: CSSResult = css`
  /* The intrinsic size is only a default: any height, flex or grid rule of the host wins. */
  :host {
    display: block;
    contain: strict !important;
    contain-intrinsic-size: 380px clamp(300px, 100svh, 600px);
    min-height: 0;
    min-width: 0;
    /* Or the page would scroll to follow a message that moves inside the element. */
    overflow-anchor: none;
  }
  /* Room for the lit pill, so that the page moves neither when it loads nor when it lights up. */
  :host([display='launcher']) {
    display: inline-flex;
    justify-content: flex-end;
    vertical-align: middle;
    contain: none !important;
    min-width: 260px;
    height: 44px;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  /* Nothing is inherited from the host but direction and visibility, and nothing is sized in rem. */
  section {
    all: initial;
    visibility: inherit;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    container-type: size;
    color-scheme: light dark;
    background: var(--_backdrop);
    color: var(--_text);
    font: medium/1.5 var(--_font);
    overflow-wrap: anywhere;
    isolation: isolate;
    --gutter: max(min(1.45em, 6.2cqw), 50cqw - 17em);
  }
  section > * {
    font-size: 0.9375em;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  p {
    margin: 0;
    unicode-bidi: plaintext;
  }
  a {
    color: var(--_accent);
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  [tabindex='-1'] {
    outline: 0;
  }
  .note {
    color: var(--_muted);
    font-size: 0.87em;
  }
  .whole {
    width: 100%;
  }
  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }
  /* It shows only if the wait is long enough to notice. */
  .pending {
    margin: auto;
    animation: hide 0.6s;
  }
  @keyframes hide {
    0%,
    100% {
      opacity: 0;
    }
  }
  .header {
    display: flex;
    align-items: center;
    gap: 0.6em;
    flex: none;
    min-height: min(3.5em, 13cqh);
    padding: 0 var(--gutter);
    white-space: nowrap;
  }
  .avatar {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--_orb);
    outline: 2px solid rgb(from var(--_tint) r g b / 0.3);
  }
  img {
    width: 100%;
    height: 100%;
    border-radius: 50%;
    object-fit: cover;
  }
  .name {
    max-width: 50%;
    flex: none;
    padding-inline-end: 0.15em;
    font: italic 1.25em/1.4 var(--_display-font);
  }
  .status {
    flex: 1;
    text-align: end;
  }
  .name,
  .status {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .progress {
    display: flex;
    gap: 4px;
    padding: 0 var(--gutter);
  }
  /* Borders, so that they show in forced colours. */
  .progress span {
    flex: 1;
    border: 1.5px solid rgb(128 128 128 / 0.22);
    border-radius: 2px;
  }
  .progress .on {
    border-color: var(--_accent);
  }
  /* Layers of their own, so that a new step does not have the backdrop drawn again. */
  .scroller,
  .controls {
    will-change: opacity;
  }
  .scroller {
    position: relative;
    flex: 1;
    overflow: hidden auto;
    scroll-padding-block: 0.7em;
    scrollbar-width: thin;
    scrollbar-color: rgb(128 128 128 / 0.4) transparent;
    outline-offset: -2px;
  }
  /* There, only the transcript lies out of view. */
  .at-question .scroller {
    scrollbar-width: none;
  }
  .step {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: min(0.8em, 2cqh);
    min-height: 100%;
    padding: 0.6em var(--gutter) 1em;
  }
  /* Words fade at the edge where they are likely to be cut off. A mask is slow to draw, above all over the ring. */
  @container (max-height: 560px) {
    section:not(.at-breathing) .scroller {
      mask: linear-gradient(transparent, #000 0.5em calc(100% - 1em), transparent);
    }
  }
  @container (max-width: 260px) {
    .name {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .progress span {
      border-style: dotted;
    }
    .progress .on {
      border: 2px solid Highlight;
    }
  }
`;
