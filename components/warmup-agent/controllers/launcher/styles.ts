import { css, type CSSResult } from 'lit';

export const launcherStyles: CSSResult = css`
  /* As in the frame, nothing is inherited from the host but direction and visibility. */
  .pill {
    all: initial;
    visibility: inherit;
    box-sizing: border-box;
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    padding-inline: 11px 18px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_text);
    font: 15px/1.4 var(--_font);
    white-space: nowrap;
    cursor: pointer;
    transition:
      border-color 0.3s,
      box-shadow 0.6s;
  }
  .pill,
  .panel {
    color-scheme: light dark;
    &.light {
      color-scheme: light;
    }
    &.dark {
      color-scheme: dark;
    }
  }
  .pill:focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  .pill:hover,
  .due {
    border-color: var(--_accent);
  }
  .due {
    box-shadow:
      0 0 0 4px rgb(from var(--_tint) r g b / 0.25),
      0 4px 18px rgb(from var(--_tint) r g b / 0.35);
  }
  .pill .avatar {
    margin-inline-end: 0.3em;
  }
  .when {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .when::first-letter {
    text-transform: uppercase;
  }
  .invitation {
    color: var(--_accent);
    font-weight: 600;
  }
  .panel {
    inset: var(--_panel-top) auto auto var(--_panel-left);
    width: var(--_panel-width);
    height: var(--_panel-height);
    max-width: none;
    max-height: none;
    margin: 0;
    padding: 0;
    overflow: clip;
    border: 0;
    border-radius: var(--_radius);
    outline: 1px solid light-dark(rgb(0 0 0 / 0.06), rgb(255 255 255 / 0.16));
    background: var(--_background);
    box-shadow: 0 24px 60px -12px rgb(from var(--_card-end) r g b / 0.4);
    font-size: medium;
    pointer-events: auto;
    animation: arrive 0.22s ease-out;
  }
  .panel:modal {
    inset: auto 0 0;
    width: min(100%, 520px);
    height: min(100% - 24px, 640px);
    margin-inline: auto;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }
  .panel:modal::backdrop {
    background: rgb(10 18 30 / 0.45);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 10px;
    }
  }
  .panel .header {
    min-height: 52px;
    padding-inline-end: 52px;
  }
  .close {
    position: absolute;
    top: 4px;
    inset-inline-end: 8px;
    width: 44px;
    height: 44px;
    padding: 16px;
    border: 0;
    color: var(--_muted);
    outline-offset: -6px;
  }
  .close:hover {
    color: var(--_text);
  }
  .at-breathing ~ .close {
    --_accent: var(--_glow);
    color: var(--_on-card);
  }
  .close svg {
    display: block;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  @media (prefers-reduced-motion: reduce) {
    .pill,
    .panel {
      transition: none;
      animation: none;
    }
  }
  @media (forced-colors: active) {
    .due {
      border: 3px solid Highlight;
    }
    .pill .avatar {
      forced-color-adjust: none;
    }
  }
`;
