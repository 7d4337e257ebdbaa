// Safari ends a composition before its last keydown, and shows it only by this key code.
const IME_KEY_CODE = 229;

export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === IME_KEY_CODE;

const LINE_PX = 40;
const PAGE_SHARE = 0.8;

const rootOf = (event: Event): ShadowRoot => (event.currentTarget as Node).getRootNode() as ShadowRoot;

/** Asked of the host, because our own control may already have been rendered away. */
export const isInSlot = (event: Event): boolean => rootOf(event).host.contains(event.target as Node);

/**
 * Keeps typing from the host's shortcuts, which cannot tell that it goes into a text box. Escape and Tab go through,
 * for the host's dialogs, and so do keys typed in the host's own slotted content.
 */
export function containKey(event: KeyboardEvent): void {
  if (!isInSlot(event) && event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

/** The replies are outside the conversation, so the browser would scroll the page and not a cut-off message. */
export function scrollByKey(event: KeyboardEvent): void {
  const [, unit, way] = /^(Arrow|Page)(Up|Down)$/.exec(event.key) ?? [];
  const scroller = rootOf(event).querySelector('.scroller');
  if (!way || !scroller || (event.target as Element).matches('input')) return;
  const { scrollTop, clientHeight } = scroller;
  scroller.scrollBy(0, (way === 'Up' ? -1 : 1) * (unit === 'Page' ? clientHeight * PAGE_SHARE : LINE_PX));
  if (scroller.scrollTop !== scrollTop) event.preventDefault();
}

/** Escape there closes the menu. */
export const isInMenu = (event: Event): boolean =>
  event.composedPath().some((target) => (target as Element).role === 'menu');
