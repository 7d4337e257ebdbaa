// The rules that decide what becomes of an answer.
import { isAside } from '../../language/aside.js';
import { isCrisis } from '../../language/crisis.js';
import { type Bands, bandsOf, type Scores } from '../../language/emotion/bands.js';
import { scoreAnswer } from '../../language/emotion/score.js';
import { findPhrase } from '../../model/review/voice.js';
import type { Question } from '../../ritual/machine.js';
import type { Companion, FirmRule } from '../definition/schema.js';
import { type BuiltInRule, firstRuling, type Ruling } from './rule-list.js';
import { type Session, type SessionVariables, unmet, withVariables } from './session.js';

interface Answer {
  question: Question;
  text: string;
  hasWriter: boolean;
}

interface AnswerEffect {
  /** Whether the ritual takes the answer and moves on. */
  isTaken: boolean;
  say?: string;
  variables?: Partial<SessionVariables>;
}

export interface Judgement {
  session: Session;
  ruling?: Ruling<AnswerEffect>;
  /** Only with the emotion module. */
  scores?: Scores;
}

const redirection = (rule: string, { question }: Answer): string => `${rule} at ${question}`;

function wantsCheckIn({ modes }: Companion, session: Session, { anger, sadness, fear }: Bands): boolean {
  const { trigger, prerequisites } = modes['check-in'];
  const isTriggered = [anger, sadness, fear].some((band) => band === 'high' || band === trigger);
  return isTriggered && !session.hasCheckedIn && !unmet(prerequisites, session);
}

function rulingOn(companion: Companion, session: Session, answer: Answer, bands: Bands): Judgement['ruling'] {
  const { modules, script } = companion;
  const { text, hasWriter } = answer;
  const isFirstTry = (rule: string): boolean => !session.redirected.includes(redirection(rule, answer));
  const checksCrisis =
    (modules.crisis || hasWriter || bands.sadness === 'high') && !session.falseAlarms.includes(text.trim());
  const builtIn: Partial<Record<BuiltInRule, AnswerEffect | false>> = {
    crisis: checksCrisis && isCrisis(text) && { isTaken: false, variables: { crisis_active: true } },
    'no-instructions': hasWriter &&
      isFirstTry('no-instructions') &&
      isAside(text) && { isTaken: false, say: script.redirect },
    mode: wantsCheckIn(companion, session, bands) && { isTaken: true, variables: { current_mode: 'check-in' } },
    style: bands.joy === 'high' && { isTaken: true, say: script.joy },
  };
  function effectOf(rule: BuiltInRule | FirmRule): AnswerEffect | false | undefined {
    if (typeof rule === 'string') return builtIn[rule];
    const applies = (rule.effect === 'refuse' || isFirstTry(rule.name)) && findPhrase(text, rule.phrases) !== undefined;
    return applies && { isTaken: false, say: rule.message, variables: rule.sets ? { [rule.sets]: true } : {} };
  }
  // A check-in takes the answer, so whatever its rank it must not carry one past a rule that refuses it.
  return firstRuling(companion.rules, effectOf, ({ isTaken }) => !isTaken);
}

/** Puts an answer to the rules before the ritual sees it. */
export function judgeAnswer(companion: Companion, session: Session, answer: Answer): Judgement {
  const scores = companion.modules.emotion ? scoreAnswer(answer.text, answer.question) : undefined;
  const bands = scores ? bandsOf(scores, companion.emotion) : {};
  const ruling = rulingOn(companion, session, answer, bands);
  const variables = ruling?.effect.variables ?? {};
  const next =
    ruling && !ruling.effect.isTaken
      ? { ...session, redirected: [...session.redirected, redirection(ruling.rule, answer)] }
      : {
          ...session,
          bands: { ...session.bands, ...bands },
          hasCheckedIn: session.hasCheckedIn || variables.current_mode === 'check-in',
        };
  return { session: withVariables(next, variables), ruling, scores };
}
