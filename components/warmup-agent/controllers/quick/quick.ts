import { isAnswered, questionOf, QUESTIONS, type Question } from '../../../../core/ritual/machine.js';
import { meetingTypeIn } from '../../../../core/ritual/meeting-type.js';
import type { Hint } from '../../../../core/ritual/script.js';
import type { StepEvent } from '../../../../core/ritual/step-types.js';
import { answerOf, hintsForMeeting, withoutRepeats } from '../../../../core/ritual/suggestions.js';
import type { Controller, ControllerHost } from '../../controller.js';
import { addStyles } from '../../styles/index.js';
import type { View } from '../../views/view.js';
import { quickStyles } from './styles.js';
import { quickControls, type QuickScreen, quickQuestions, type Row } from './view.js';

/** In characters: a popup's line of hints, a hint's padding, and the room that one question's hints may take. */
const LINE = 40;
const PADDING = 5;
const ROOM = 2.25 * LINE;

/** The first hints that fit, and always the one that was chosen. More would push the last question out of a popup. */
function fitting(hints: Hint[], answer: string): Hint[] {
  let used = 0;
  return withoutRepeats(hints).filter((hint) => {
    used += Math.min(LINE, hint.label.length + PADDING);
    return used <= ROOM || answerOf(hint) === answer;
  });
}

/** All three questions on one screen, answered in any order. Each choice is an answer in the run as soon as it is made. */
export default class QuickController implements Controller {
  constructor(private readonly host: ControllerHost) {
    addStyles(host.element.renderRoot, quickStyles);
  }

  revise(view: View): Partial<View> | undefined {
    const { run, state, hold } = view;
    const { context, report } = this.host.conversation;
    const isChoosing = run.state === 'WELCOME' || run.state === 'BREATHING_OFFER' || questionOf(run);
    if (hold || view.interruption || !isChoosing || state.editing === 'clientName') return undefined;

    const screen = this.#screen(view);
    const isReminded = Boolean(state.quick?.isReminded) && !screen.isAnswered;
    return {
      form: quickQuestions(screen, view.nameLine),
      controls: state.editing ? undefined : quickControls(screen, isReminded),
      // There is no welcome to say it, so it stays for as long as the questions do.
      sharingNote: report.answers && context.sharingNote,
    };
  }

  #screen(view: View): QuickScreen {
    const { run, state, script, actions } = view;
    const titled = meetingTypeIn(this.host.conversation.context.meetingTitle, script);
    const send = (...events: StepEvent[]): void => events.forEach(actions.send);
    // The first tap stands for the welcome's, and takes the type that was shown as chosen.
    const before: StepEvent[] = run.state === 'WELCOME' ? [{ type: 'yes' }] : [];
    if (run.state === 'WELCOME' && titled)
      before.push({ type: 'answer', field: 'meetingType', text: answerOf(titled) });
    if (state.quick?.typeChange) before.push({ type: 'quick', change: { typeChange: 'made' } });
    const isComplete = run.state === 'BREATHING_OFFER';
    return {
      script,
      rows: QUESTIONS.map((question) => this.#row(view, question, titled)),
      editing: state.editing,
      isAnswered: isComplete,
      choose: (field, hint) => send(...before, { type: 'answer', field, text: answerOf(hint) }),
      type: (field, text = '') => send(...before, { type: 'edit', field, text }),
      change: () => send({ type: 'quick', change: { typeChange: 'asked' } }),
      goOn(withBreathing) {
        if (!isComplete) send({ type: 'quick', change: { isReminded: true } });
        else if (withBreathing) send({ type: 'yes' }, { type: 'begin' });
        else send({ type: 'no' });
      },
    };
  }

  #row({ run, state, script, suggestions }: View, question: Question, titled?: Hint): Row {
    const isTitled = question === 'meetingType' && titled;
    const answer = isTitled && run.state === 'WELCOME' ? answerOf(titled) : run.answers[question];
    const typeChange = state.quick?.typeChange;
    if (isTitled && answer === answerOf(titled) && !typeChange) {
      return { question, hints: [titled], answer, isFolded: true };
    }
    const own = suggestions?.[question] ?? [];
    const meetingType = run.answers.meetingType || (titled?.label ?? '');
    const hints = [...own, ...hintsForMeeting(meetingType, script)[question]];
    return {
      question,
      hints: question === 'intention' && own.length > 0 ? fitting(hints, answer) : withoutRepeats(hints),
      answer: answer || (isAnswered(run, question) ? script.withheld : ''),
      isReopened: question === 'meetingType' && typeChange === 'asked',
    };
  }
}
