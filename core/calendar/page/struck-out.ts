import { textNodes, textOf } from './text.js';

/**
 * Whether an event's title is drawn with a line through it, which says "cancelled" or "declined" in any language.
 * Styles cost time, and English has words for both, so an English page is not asked.
 */
export function isStruckOut(event: Element, title: string): boolean {
  const { defaultView, documentElement } = event.ownerDocument;
  if (/^en\b/i.test(documentElement.lang)) return false;
  const hasLine = (element: Element): boolean => {
    const style = defaultView?.getComputedStyle(element) ?? (element as HTMLElement).style;
    return (
      element.matches('s,del,strike') || `${style.textDecorationLine} ${style.textDecoration}`.includes('line-through')
    );
  };
  // The line is not inherited, so each element around the title is asked.
  const isUnderLine = (element: Element | null): boolean =>
    element !== null && event.contains(element) && (hasLine(element) || isUnderLine(element.parentElement));
  return textNodes(event).some((node) => textOf(node) === title && isUnderLine(node.parentElement));
}
