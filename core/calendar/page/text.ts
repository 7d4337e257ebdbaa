/** What parts the fields of a label, as a character class's contents. */
export const COMMAS = ',、，،';
export const COMMA = `[${COMMAS}]`;
/** No calendar writes a longer label, and the limit bounds the work that a damaged page can cause. */
export const LONGEST_LABEL = 4000;

const FIELD_BREAK = new RegExp(COMMA);
const ODD_SPACES = /[\s\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
// Arabic, Persian and full-width digits, each of whose zeros is at a multiple of 16.
const ODD_DIGITS = /[٠-٩۰-۹０-９]/g;

/** Plain spaces and digits, at the same length, so that an index into the result also fits the original. */
export const normalize = (text: string): string =>
  text.replace(ODD_SPACES, ' ').replace(ODD_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));

export const fieldsOf = (text: string): string[] => text.split(FIELD_BREAK).map((field) => field.trim());

export const textOf = (node: Node | null | undefined): string => node?.textContent?.trim() ?? '';

export const attribute = (element: Element | null | undefined, name: string): string =>
  element?.getAttribute(name) ?? '';

export const queryAll = (root: ParentNode, selector: string): Element[] => [...root.querySelectorAll(selector)];

/** Every text node under `root` that is not blank, nor inside an element that matches `except`. */
export function textNodes(root: Element, except?: string): Node[] {
  const nodes: Node[] = [];
  // No recursion, as a damaged page can be deeper than the call stack.
  const resumeAt: (Node | null)[] = [root.firstChild];
  for (let node = resumeAt.pop(); node !== undefined; node = resumeAt.pop()) {
    if (!node) continue;
    resumeAt.push(node.nextSibling);
    if (node.nodeType === node.TEXT_NODE && textOf(node)) nodes.push(node);
    else if (node.firstChild && !(except && (node as Element).matches(except))) resumeAt.push(node.firstChild);
  }
  return nodes;
}
