import { unsafeCSS, type CSSResult } from 'lit';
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
