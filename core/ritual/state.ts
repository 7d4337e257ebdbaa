import { isCrisis } from '../language/crisis.js';
import type { Bands } from '../language/emotion/bands.js';
import { type Question, questionOf, QUESTIONS, withAnswer } from './machine.js';
import type { Run } from './run.js';

/** What the text box can be for. */
export type Field = Question | 'clientName';

/** What is shown in place of the ritual, which waits where it is. */
export type Hold = 'crisis' | 'locked' | 'notice' | 'region' | 'check-in';

/** What the rules remember. It is never shown or sent. */
export interface RuleMemory {
  /** The variables that rules have set, over a definition's starting values. `crisis_active` is the crisis stop. */
  variables: Record<string, boolean | number | string | undefined>;
  /** Times that the firm's notice was turned down. */
  refusals: number;
  hasCheckedIn: boolean;
  /** Each rule and question at which an answer has been sent back once. */
  redirected: string[];
  /** Answers that brought the crisis message, and that the advisor went back to. */
  falseAlarms: string[];
  bands: Bands;
}

/** What came of a run's one request to its model. */
export interface Written {
  /** Absent when the template is shown. `markdown` still has its `$variables` in it. */
  body?: { markdown: string; variables: Record<string, string> };
  record: { prompt: string; reply: string; verdict: string };
}

export interface QuickScreenState {
  /** The advisor has asked to change the type that the title gave, and has yet to choose or has chosen. */
  typeChange?: 'asked' | 'made';
  /** They tried to go on with a question unanswered. */
  isReminded?: boolean;
}

/** All that another window needs to show the same thing, as plain JSON. Only `step` makes a new one. */
export interface RitualState {
  run: Run;
  /** What has been typed and not yet sent, corrections included. */
  drafts: Partial<Record<Field, string>>;
  /** What the text box was opened for, in place of the open question. */
  editing?: Field;
  /** The name that the advisor gave. */
  clientName: string;
  /** What is being typed in the screen around the ritual, under that screen's own keys. */
  extraDrafts: Record<string, string>;
  session: RuleMemory;
  /** What a rule said to the last answer. */
  ruleReply?: string;
  written?: Written;
  quick?: QuickScreenState;
  isConcealed: boolean;
}

export const NO_RULE_MEMORY: RuleMemory = {
  variables: {},
  refusals: 0,
  hasCheckedIn: false,
  redirected: [],
  falseAlarms: [],
  bands: {},
};

export const initialState = (run: Run): RitualState => ({
  run,
  drafts: {},
  clientName: '',
  extraDrafts: {},
  session: NO_RULE_MEMORY,
  isConcealed: false,
});

export const isStopped = ({ session }: RitualState): boolean => session.variables.crisis_active === true;

export const withVariablesSet = (state: RitualState, change: RuleMemory['variables']): RitualState => ({
  ...state,
  session: { ...state.session, variables: { ...state.session.variables, ...change } },
});

/** The field that the text box is for, and what is in it. */
export const fieldOf = ({ editing, run }: RitualState): Field | undefined => editing ?? questionOf(run);

export function draftOf(state: RitualState): string {
  const field = fieldOf(state);
  return (field && state.drafts[field]) ?? '';
}

export const hasWords = ({ run, drafts, clientName, extraDrafts }: RitualState): boolean =>
  [run.answers, drafts, { clientName }, extraDrafts].some((words) => Object.values(words).some(Boolean));

/** Whether the advisor has done anything. An untouched welcome is no run. */
export const isBegun = (state: RitualState): boolean => state.run.state !== 'WELCOME' || hasWords(state);

/** The breath pace asks nothing, so without its breath nothing was done. */
export const countsAsWarmUp = ({ run }: Pick<RitualState, 'run'>): boolean =>
  run.state === 'TERMINAL_COMPLETE' && (run.pace !== 'breath' || run.didBreathe);

export const withoutKey = <Drafts extends object>(drafts: Drafts, key?: string): Drafts =>
  Object.fromEntries(Object.entries(drafts).filter(([each]) => each !== key)) as Drafts;

const withoutCrisisDrafts = <Drafts extends object>(drafts: Drafts): Drafts =>
  Object.fromEntries(Object.entries(drafts).filter(([, text]) => !text || !isCrisis(text as string))) as Drafts;

/** The state as it may leave the element. Words of crisis stay in the text box where they were typed, and nowhere else. */
export const withoutCrisisWords = (state: RitualState): RitualState => ({
  ...state,
  drafts: isStopped(state) ? {} : withoutCrisisDrafts(state.drafts),
  extraDrafts: withoutCrisisDrafts(state.extraDrafts),
  session: { ...state.session, falseAlarms: [] },
});

/** A run from outside, with any words of crisis taken out of its answers. */
export const withAnswersChecked = (run: Run): Run =>
  QUESTIONS.filter((question) => run.answers[question] && isCrisis(run.answers[question])).reduce(
    (checked, question) => withAnswer(checked, question, run.answers[question]),
    run,
  );
