import type { CSSResult } from 'lit';
import { tokens } from '../../theme/index.js';
import { breathingStyles } from './breathing.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { messageStyles } from './messages.js';

export const styles: CSSResult[] = [tokens, frameStyles, controlStyles, messageStyles, breathingStyles];
