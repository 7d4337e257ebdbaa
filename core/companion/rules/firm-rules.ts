// A definition, in the form in which the ritual's `step` asks it.
import type { RitualState } from '../../ritual/state.js';
import type { FirmRules } from '../../ritual/step-types.js';
import type { Companion } from '../definition/schema.js';
import { judgeAnswer, type Judgement } from './answer-rules.js';
import { holdOn } from './gates.js';
import { type Session, type SessionVariables, startSession, withConsent } from './session.js';

/** The definition's starting values, under what its rules have set and what the advisor has agreed to. */
export function sessionIn(companion: Companion, { session, run }: RitualState): Session {
  const start = startSession(companion);
  const set = Object.entries(session.variables).filter(([, value]) => value !== undefined);
  const variables = { ...start.variables, ...Object.fromEntries(set) } as SessionVariables;
  const hasCheckedIn = start.hasCheckedIn || session.hasCheckedIn;
  return withConsent(companion, { ...session, variables, hasCheckedIn }, run.consent);
}

export function firmRules(
  companion: Companion,
  hasWriter: boolean,
  observe?: (judgement: Judgement) => void,
): FirmRules {
  return {
    refusalsBeforeLock: companion.guardrails.refusalsBeforeLock,
    holdOn: (state) => holdOn(companion, sessionIn(companion, state), hasWriter)?.effect,
    judge(state, question, text) {
      const judgement = judgeAnswer(companion, sessionIn(companion, state), { question, text, hasWriter });
      observe?.(judgement);
      const { isTaken = true, say, variables } = judgement.ruling?.effect ?? {};
      // Only what a rule has set is kept, so that a new definition's starting values apply at once.
      const session = { ...judgement.session, variables: { ...state.session.variables, ...variables } };
      return { session, isTaken, say };
    },
  };
}
