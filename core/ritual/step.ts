// The whole ritual as one pure function. machine.ts has the specification's states, and this adds all that surrounds
// them: typing, corrections, consent, the rules and their interruptions.
import { andThen, answer, closeTextBox, move, turnTo } from './answering.js';
import { NO_CONSENT, withConsentTo, withoutSharing } from './consent.js';
import { openRun, type Run } from './run.js';
import {
  draftOf,
  fieldOf,
  type Hold,
  initialState,
  isStopped,
  NO_RULE_MEMORY,
  type RitualState,
  withAnswersChecked,
  withoutKey,
  withVariablesSet,
} from './state.js';
import type { Effect, FirmRules, Outcome, Rules, StepEvent } from './step-types.js';

const STOP_BREATHING: Effect = { type: 'stop-breathing' };

export const holdOn = (state: RitualState, firm?: FirmRules): Hold | undefined =>
  isStopped(state) ? 'crisis' : firm?.holdOn(state);

/** The breath pace has no welcome to answer: its run starts with its breath. */
const startBreathPace = (state: RitualState, rules: Rules): Outcome =>
  state.run.pace === 'breath' ? move(state, { type: 'breathe' }, rules) : [state, []];

function begin(state: RitualState, rules: Rules): Outcome {
  const { pattern, rounds } = rules.options;
  const [next, effects] = startBreathPace(state, rules);
  if (next.run.state !== 'BREATHING_EXERCISE') return [state, []];
  const plan = { pattern, rounds: next.run.pace === 'breath' ? 1 : rounds };
  return [next, [{ type: 'start-breathing', plan }, ...effects]];
}

/** A check-in is one round of breathing, which may be turned down or skipped. The run takes no part in it. */
function checkIn(state: RitualState, type: StepEvent['type'], { options }: Rules): Outcome {
  if (type === 'begin') return [state, [{ type: 'start-breathing', plan: { pattern: options.pattern, rounds: 1 } }]];
  return [withVariablesSet(state, { current_mode: 'ritual' }), [STOP_BREATHING]];
}

/** A run keeps the reference and the pace that it started with. */
function labelled(state: RitualState, { reference, options }: Rules): RitualState {
  const run = { ...state.run };
  if (reference && !run.reference) run.reference = reference;
  if (!run.previous) run.pace = options.pace;
  return { ...state, run };
}

/** Another run starts afresh, but for what the firm's gates have settled. */
function stateFor(run: Run, last: RitualState): RitualState {
  const { variables, refusals } = last.session;
  const { compliance_shown, session_locked, user_location } = variables;
  const settled = last.run.consent && {
    ...NO_CONSENT,
    notice: last.run.consent.notice,
    region: last.run.consent.region,
  };
  return {
    ...initialState(run.consent || !settled ? run : { ...run, consent: settled }),
    session: {
      ...NO_RULE_MEMORY,
      refusals,
      variables: { compliance_shown, session_locked, user_location, crisis_active: false },
    },
  };
}

/** Puts another state in place of this one, whose run is abandoned unless it is the same run. */
function replace(state: RitualState, other: RitualState, rules: Rules): Outcome {
  const [, effects] = other.run.id === state.run.id ? [state, []] : move(state, { type: 'abandon' }, rules);
  const run = withAnswersChecked(other.run);
  const next = labelled({ ...other, run, isConcealed: state.isConcealed || other.isConcealed }, rules);
  return [run === other.run ? next : withVariablesSet(next, { crisis_active: true }), [STOP_BREATHING, ...effects]];
}

const restart = (state: RitualState, rules: Rules): Outcome =>
  replace(state, stateFor(openRun(rules.newRunId, rules.now), state), rules);

function refuseNotice(before: RitualState, rules: Rules): Outcome {
  const refusals = before.session.refusals + 1;
  const counted = { ...before, session: { ...before.session, refusals } };
  const isLocked = refusals >= (rules.firm?.refusalsBeforeLock ?? Infinity);
  const state = isLocked ? withVariablesSet(counted, { session_locked: true }) : counted;
  return state.run.state === 'WELCOME' ? move(state, { type: 'no' }, rules) : restart(state, rules);
}

/** The same words will not bring the message again, and from here on the run's answers go into no event. */
function goBack(state: RitualState): RitualState {
  const session = { ...state.session, falseAlarms: [...state.session.falseAlarms, draftOf(state).trim()] };
  return withVariablesSet({ ...state, session, run: withoutSharing(state.run) }, { crisis_active: false });
}

/** What the advisor does in the ritual itself, which nothing may be holding. */
function act(state: RitualState, event: StepEvent, rules: Rules): Outcome {
  const field = fieldOf(state);
  switch (event.type) {
    case 'yes':
    case 'no':
    case 'breathed':
      return move(state, { type: event.type }, rules);
    case 'begin':
      return begin(state, rules);
    case 'skip':
      return andThen(
        andThen([state, [STOP_BREATHING]], (next) => startBreathPace(next, rules)),
        (next) => move(next, { type: 'skip' }, rules),
      );
    case 'type':
      return [field ? { ...state, drafts: { ...state.drafts, [field]: event.text } } : state, []];
    case 'submit':
      return field ? answer(state, field, draftOf(state), rules) : [state, []];
    case 'answer':
      return turnTo(state, event.field, rules, (next) => answer(next, event.field, event.text, rules));
    case 'edit':
      return turnTo(state, event.field, rules, (next) => [
        { ...next, editing: event.field, drafts: { [event.field]: event.text, ...next.drafts } },
        [],
      ]);
    case 'cancel':
      return [{ ...closeTextBox(state), ruleReply: undefined }, []];
    case 'quick':
      return [{ ...state, quick: { ...state.quick, ...event.change } }, []];
    default:
      return [state, []];
  }
}

/** The next state, and what is to be done about it. */
export function step(state: RitualState, event: StepEvent, rules: Rules): Outcome {
  switch (event.type) {
    case 'options-read':
      return [labelled(state, rules), []];
    case 'conceal':
    case 'reveal':
      return [{ ...state, isConcealed: event.type === 'conceal' }, []];
    case 'consent':
      return [{ ...state, run: withConsentTo(state.run, event.change) }, []];
    case 'refuse-notice':
      return refuseNotice(state, rules);
    case 'go-back':
      return [isStopped(state) ? goBack(state) : state, []];
    case 'written':
      return [{ ...state, written: event.written }, []];
    case 'extra-draft': {
      const others = withoutKey(state.extraDrafts, event.key);
      return [
        { ...state, extraDrafts: event.text === undefined ? others : { ...others, [event.key]: event.text } },
        [],
      ];
    }
    case 'abandon':
      return move(state, { type: 'abandon' }, rules);
    case 'restart':
      return restart(state, rules);
    case 'resume': {
      const isSame = event.run.id === state.run.id;
      const other = isSame ? { ...state, run: event.run, drafts: {}, editing: undefined } : stateFor(event.run, state);
      return replace(state, other, rules);
    }
    case 'restore':
      return replace(state, event.state, rules);
    default: {
      const hold = holdOn(state, rules.firm);
      if (hold === 'check-in' && /^(?:begin|breathed|skip)$/.test(event.type)) return checkIn(state, event.type, rules);
      return hold ? [state, []] : act(state, event, rules);
    }
  }
}
