import { adoptStyles, unsafeCSS, type CSSResult } from 'lit';
import { tokens } from '../../theme/index.js';
import { breathingStyles } from './breathing.js';
import { closingStyles } from './closing.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { messageStyles } from './messages.js';

// One sheet, because the browser matches every element against each sheet in turn.
export const styles: CSSResult = unsafeCSS(
  [tokens, frameStyles, controlStyles, messageStyles, breathingStyles, closingStyles].join(''),
);

/** Adds an opt-in's styles to those that the element has already. */
export function addStyles(root: ParentNode, added: CSSResult): void {
  // Where sheets cannot be adopted, Lit appends a style element.
  const { adoptedStyleSheets = [] } = root as Partial<ShadowRoot>;
  adoptStyles(root as ShadowRoot, [...adoptedStyleSheets, added]);
}
