import { CompanionRun } from './companion-run.js';
import type { Part } from '../../optional-parts.js';

/** A firm's definition and a model's closing. A writer alone runs under the default definition's rules. */
export const part: Part = (host, signal) => {
  const run = new CompanionRun(host, signal);
  return (view) => run.revise(view);
};
