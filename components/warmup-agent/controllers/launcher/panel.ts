import { placePanel } from './placement.js';

const PHONE = '(max-width: 520px), (max-height: 420px)';

export const isShowing = (panel: HTMLDialogElement): boolean => panel.matches(':modal, :popover-open');

/** Puts it in the top layer: as a modal sheet on a phone, and otherwise by the pill, with the page still usable. */
export function showPanel(panel: HTMLDialogElement, pill: Element): void {
  const isSheet = matchMedia(PHONE).matches;
  if (!panel.matches(isSheet ? ':modal' : ':popover-open')) {
    hidePanel(panel);
    if (isSheet) panel.showModal();
    else panel.showPopover();
  }
  // Without the scrollbars.
  const { width = innerWidth, height = innerHeight } = visualViewport?.scale === 1 ? visualViewport : {};
  for (const [name, px] of Object.entries(placePanel(pill.getBoundingClientRect(), { width, height }))) {
    panel.style.setProperty(`--_panel-${name}`, `${px}px`);
  }
}

export function hidePanel(panel: HTMLDialogElement): void {
  panel.close();
  if (panel.matches(':popover-open')) panel.hidePopover();
}

/** What has the focus, also inside a host's own components. */
export function focusedElement(root: DocumentOrShadowRoot = document): HTMLElement | undefined {
  const focused = root.activeElement as HTMLElement | null;
  if (!focused || focused === document.body) return undefined;
  return (focused.shadowRoot && focusedElement(focused.shadowRoot)) ?? focused;
}
