// How long a model may take, and the settings' test of one.
import { SECOND } from '../time.js';

/** How long the closing waits for a model before the template shows. */
export const CLOSING_WAIT = 1.5 * SECOND;

/** The call starts at the last answer, and an advisor who skips the breathing is at the closing one click later. */
export const TIME_FOR_CLOSING = SECOND + CLOSING_WAIT;

/** What is typed in the settings, saved or not. Whatever is absent is taken from what is saved. */
export interface ModelTrial {
  modelUrl?: string;
  modelName?: string;
  key?: string;
}
