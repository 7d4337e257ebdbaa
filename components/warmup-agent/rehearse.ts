import { render } from 'lit';
import { beginExercise } from '../../core/ritual/breathing.js';
import { questionOf } from '../../core/ritual/machine.js';
import type { StateName } from '../../core/ritual/report.js';
import { frame } from './views/frame.js';
import type { View } from './views/view.js';

/** Long enough for the welcome to be painted, and shorter than anyone takes to read it. */
const AFTER_MS = 200;
const unrehearsed: StateName[] = ['QUESTION_2', 'BREATHING_EXERCISE', 'TERMINAL_COMPLETE'];

/**
 * Once a page, lays the later screens out and throws them away unpainted. A screen's first showing compiles code, parses
 * templates and loads fonts, which would otherwise come between the advisor's click and its result.
 */
export function rehearse(root: ParentNode, view: View): void {
  for (const state of unrehearsed.splice(0)) {
    setTimeout(() => {
      const run = { ...view.run, state, answers: view.script.questions };
      const question = questionOf(run);
      const exercise = question ? undefined : beginExercise(view.options, 0);
      const stage = root.appendChild(document.createElement('div'));
      render(frame({ ...view, run, question, exercise, isPending: false }), stage);
      stage.getClientRects();
      stage.remove();
    }, AFTER_MS);
  }
}
