import { phraseNaturally } from '../../../core/ritual/phrasing/index.js';
import type { Controller } from '../controller.js';
import type { View } from '../views/view.js';

/** Fits the answers to the closing's sentences. Reports keep them as typed. */
export default class PhrasingController implements Controller {
  revise({ run, script }: View): Partial<View> | undefined {
    return run.state === 'TERMINAL_COMPLETE' ? { wording: phraseNaturally(run.answers, script) } : undefined;
  }
}
