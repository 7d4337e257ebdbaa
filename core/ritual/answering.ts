// How typed or tapped words get past the rules and into the run.
import { isCrisis } from '../language/crisis.js';
import { withConsentTo } from './consent.js';
import type { RitualEvent } from './machine.js';
import { advance } from './run.js';
import { draftOf, type Field, isStopped, type RitualState, withoutKey, withVariablesSet } from './state.js';
import type { Judgement, Outcome, Rules } from './step-types.js';
import { isBlank } from './text.js';

export function andThen([state, effects]: Outcome, next: (state: RitualState) => Outcome): Outcome {
  const [last, more] = next(state);
  return [last, [...effects, ...more]];
}

/** Puts an event to the specification's machine. */
export function move(state: RitualState, event: RitualEvent, { now, isSharing }: Rules): Outcome {
  // The breath pace asks nothing, so has no answers to share.
  const [run, announcements] = advance(state.run, event, now, isSharing && state.run.pace !== 'breath');
  return [{ ...state, run }, announcements.map((announcement) => ({ type: 'announce', announcement }))];
}

function judge(state: RitualState, field: Field, text: string, { firm }: Rules): Judgement {
  const isFlagged = isCrisis(text) && !state.session.falseAlarms.includes(text.trim());
  // A firm's rules are for answers, so a name goes to them only to learn whether the crisis message is on.
  if (firm && (field !== 'clientName' || isFlagged))
    return firm.judge(state, field === 'clientName' ? 'intention' : field, text);
  const { session } = isFlagged ? withVariablesSet(state, { crisis_active: true }) : state;
  return { session, isTaken: !isFlagged };
}

export const closeTextBox = (state: RitualState, field = state.editing): RitualState => ({
  ...state,
  drafts: withoutKey(state.drafts, field),
  editing: undefined,
});

/** Every answer comes this way, so that none gets past the rules. */
export function answer(before: RitualState, field: Field, text: string, rules: Rules): Outcome {
  if (isBlank(text) && field !== 'clientName') return [before, []];
  const { session, isTaken, say } = judge(before, field, text, rules);
  const state = { ...before, session, ruleReply: say };
  if (isStopped(state) && state.run.consent) state.run = withConsentTo(state.run, { model: '' });
  if (!isTaken) return [state, []];
  const next = closeTextBox(state, field);
  if (field === 'clientName') return [{ ...next, clientName: isCrisis(text) ? '' : text.trim() }, []];
  return move(next, { type: 'answer', question: field, text }, rules);
}

/** Turning to another field saves the correction that is open. If a rule sends it back, the advisor stays with it. */
export function turnTo(state: RitualState, field: Field, rules: Rules, next: (state: RitualState) => Outcome): Outcome {
  const { editing } = state;
  if (!editing || editing === field) return next(state);
  const draft = draftOf(state);
  if (isBlank(draft)) return next(closeTextBox(state));
  const saved = answer(state, editing, draft, rules);
  return saved[0].editing ? saved : andThen(saved, next);
}
