import { html, type TemplateResult } from 'lit';
import { fill } from '../../../../core/ritual/text.js';
import { classes, type View } from '../../views/view.js';
import { isShowing } from './panel.js';

export interface Launcher {
  /** Empty while no meeting is due. */
  countdown: string;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

/* eslint-disable lit-a11y/click-events-have-key-events -- The dialog's own click is on its backdrop; Escape does the same. */
export function launcher(
  { script, options, avatar }: View,
  { countdown, isOpen, setOpen }: Launcher,
  ritual: unknown,
): TemplateResult {
  return html`<button
      part="launcher"
      aria-haspopup="dialog"
      .className=${classes('pill', options.theme, countdown && 'due')}
      .lang=${script.language}
      .ariaExpanded=${String(isOpen)}
      @click=${() => setOpen(!isOpen)}
    >
      <span class="avatar" aria-hidden="true">${avatar}</span>
      ${countdown && html`<span class="when">${countdown}</span> <span aria-hidden="true">&middot;</span>`}
      <span class="invitation">${script.warmUp}</span>
    </button>
    <dialog
      part="panel"
      popover="manual"
      .className=${classes('panel', options.theme)}
      .lang=${script.language}
      .ariaLabel=${fill(script.title, { name: script.name })}
      @click=${({ target, currentTarget }: Event) => target === currentTarget && setOpen(false)}
      @close=${({ target }: Event) => isShowing(target as HTMLDialogElement) || setOpen(false)}
    >
      ${ritual}
      <button class="close" .ariaLabel=${script.close} @click=${() => setOpen(false)}>
        <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M1 1l10 10M11 1L1 11"></path></svg>
      </button>
    </dialog>`;
}
