import { isCrisis } from '../language/crisis.js';
import type { Answers, Report, StateName } from './report.js';
import { isBlank } from './text.js';

export type Question = keyof Answers;
export const QUESTIONS: readonly Question[] = ['meetingType', 'intention', 'clientFeeling'];

export interface Ritual extends Pick<Report, 'pace' | 'branch' | 'didBreathe'> {
  state: StateName;
  answers: Answers;
  /** Questions that were answered with words of crisis. Those are never kept, so the answer is empty. */
  withheld?: Question[];
}

export type RitualEvent =
  | { type: 'yes' | 'no' | 'breathe' | 'breathed' | 'skip' | 'abandon' }
  /** Leaves a state that waits for nothing: a closing once it is shown, or a question that was answered early. */
  | { type: 'pass' }
  /** Answers the open question, or corrects an earlier answer. At the quick pace it may answer a later one. */
  | { type: 'answer'; question: Question; text: string };

export const initialRitual: Ritual = {
  state: 'WELCOME',
  answers: { meetingType: '', intention: '', clientFeeling: '' },
  branch: null,
  didBreathe: false,
};

/** The states that wait for the advisor, in order. */
export const STEP_NAMES = [
  'WELCOME',
  'QUESTION_1',
  'QUESTION_2',
  'QUESTION_3',
  'BREATHING_OFFER',
  'BREATHING_EXERCISE',
] as const;

/** Its place among those, or -1. */
export const stepIndex = (state: StateName): number => STEP_NAMES.findIndex((name) => name === state);

const BREATHE: Partial<Ritual> = { state: 'BREATHING_EXERCISE', branch: 'breath_yes' };

const MOVES: Partial<Record<StateName, Partial<Record<RitualEvent['type'], Partial<Ritual>>>>> = {
  WELCOME: { yes: { state: 'QUESTION_1' }, no: { state: 'TERMINAL_DECLINED' }, breathe: BREATHE },
  BREATHING_OFFER: {
    yes: BREATHE,
    no: { state: 'AFFIRMATION_B', branch: 'breath_no' },
  },
  BREATHING_EXERCISE: { breathed: { state: 'AFFIRMATION_A', didBreathe: true }, skip: { state: 'AFFIRMATION_B' } },
  AFFIRMATION_A: { pass: { state: 'TERMINAL_COMPLETE' } },
  AFFIRMATION_B: { pass: { state: 'TERMINAL_COMPLETE' } },
};

export const isOpen = ({ state }: Ritual): boolean => stepIndex(state) >= 0;

/** The question that this state asks, if it asks one. */
export const questionOf = ({ state }: Ritual): Question | undefined => QUESTIONS[stepIndex(state) - 1];

export const isAnswered = ({ answers, withheld = [] }: Ritual, question: Question): boolean =>
  answers[question] !== '' || withheld.includes(question);

/** The only way into `answers`, so that nothing that reads them can repeat, store or send words of crisis. */
export function withAnswer<Given extends Ritual>(ritual: Given, question: Question, text: string): Given {
  const isWithheld = isCrisis(text);
  const others = ritual.withheld?.filter((each) => each !== question);
  const withheld = isWithheld ? [...(others ?? []), question] : others;
  const answers = { ...ritual.answers, [question]: isWithheld ? '' : text.trim() };
  return { ...ritual, answers, ...(withheld && { withheld }) };
}

const nextStep = (ritual: Ritual): Ritual => ({
  ...ritual,
  state: STEP_NAMES[stepIndex(ritual.state) + 1] ?? ritual.state,
});

function answer(ritual: Ritual, question: Question, text: string): Ritual {
  const isAsked = question === questionOf(ritual);
  const mayBeEarly = ritual.pace === 'quick' && questionOf(ritual);
  if (isBlank(text) || !isOpen(ritual) || !(isAsked || mayBeEarly || isAnswered(ritual, question))) return ritual;
  return withAnswer(isAsked ? nextStep(ritual) : ritual, question, text);
}

/** The specification's state machine. An event that does not apply returns the same object. */
export function transition(ritual: Ritual, event: RitualEvent): Ritual {
  const question = questionOf(ritual);
  if (event.type === 'answer') return answer(ritual, event.question, event.text);
  if (event.type === 'pass' && question && isAnswered(ritual, question)) return nextStep(ritual);
  if (event.type === 'abandon' && isOpen(ritual)) return { ...ritual, state: 'TERMINAL_ABANDONED' };
  const move = MOVES[ritual.state]?.[event.type];
  return move ? { ...ritual, ...move } : ritual;
}
