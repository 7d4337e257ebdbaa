// Safari ends a composition before its last keydown, and shows it only by this key code.
const IME_KEY_CODE = 229;

export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === IME_KEY_CODE;

/**
 * Keeps typing from the host's shortcuts, which cannot tell that it goes into a text box. Escape and Tab go through,
 * for the host's dialogs, and so do keys typed in the host's own slotted content.
 */
export function containKey(event: KeyboardEvent): void {
  // Asked of the host, because our own control may already have been rendered away.
  const { host } = (event.currentTarget as Node).getRootNode() as ShadowRoot;
  if (host.contains(event.target as Node) || event.key === 'Escape' || event.key === 'Tab') return;
  event.stopPropagation();
  // Focus follows the flow, so a held Enter would press one button after another.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
