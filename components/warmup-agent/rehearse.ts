import { render } from 'lit';
import { prepareCrisisCheck } from '../../core/language/crisis.js';
import { beginExercise } from '../../core/ritual/breathing.js';
import { questionOf } from '../../core/ritual/machine.js';
import type { StateName } from '../../core/ritual/report.js';
import { advance } from '../../core/ritual/run.js';
import { drawRing } from './ring.js';
import { frame } from './views/frame.js';
import type { View } from './views/view.js';

/** Long enough for the welcome to be painted, and shorter than anyone takes to read it. */
const AFTER_MS = 200;
const unrehearsed: StateName[] = ['QUESTION_2', 'BREATHING_OFFER', 'BREATHING_EXERCISE', 'TERMINAL_COMPLETE'];

/**
 * Once a page, lays the later screens out and throws them away unpainted. A screen's first showing compiles code, parses
 * templates, loads fonts and starts up dates and animation, which would otherwise come between a click and its result.
 */
export function rehearse(root: ParentNode, view: View): void {
  if (unrehearsed.length > 0) setTimeout(prepareCrisisCheck, AFTER_MS);
  for (const state of unrehearsed.splice(0)) {
    setTimeout(() => {
      const [started] = advance(view.run, { type: 'yes' }, 0, false);
      const run = { ...started, state, answers: view.script.questions };
      const field = questionOf(run);
      const exercise = state === 'BREATHING_EXERCISE' ? beginExercise(view.options, 0) : undefined;
      const stage = root.appendChild(document.createElement('div'));
      render(
        frame({ ...view, run, field, exercise, interruption: undefined, form: undefined, isPending: false }),
        stage,
      );
      drawRing(stage.querySelector('.ring'), exercise)?.cancel();
      stage.getClientRects();
      stage.remove();
    }, AFTER_MS);
  }
}
