// The ranked rules as they apply to a model: its prompt, its actions and the review of what it wrote.
import type { ClosingRequest, Verdict } from '../../model/closing.js';
import type { Gate, TraceEvent } from '../../model/protocol/types.js';
import type { ReviewReason } from '../../model/review/review.js';
import { DIMENSIONS, TONES } from '../../language/emotion/bands.js';
import { BUILT_IN_RULE_NAMES, BUILT_IN_RULES, type BuiltInRule } from './rule-list.js';
import type { Companion } from '../definition/schema.js';
import { type Session, unmet } from './session.js';
import type { Tier } from '../warmth.js';

/** `current` is asked as each action starts, because the session may have moved on since the call began. */
function actionGate({ tools }: Companion, current: () => Session): Gate {
  const calls = new Map<string, number>();
  return ({ name }) => {
    const session = current();
    if (session.variables.session_locked || session.variables.crisis_active) return 'a hard stop is in force';
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool) return undefined;
    if (tool.mode !== 'any' && tool.mode !== session.variables.current_mode)
      return `it is permitted only in the ${tool.mode} mode`;
    const missing = unmet(tool.prerequisites, session);
    if (missing) return `it needs ${missing}`;
    const made = (calls.get(name) ?? 0) + 1;
    calls.set(name, made);
    return made > tool.callsPerRun ? `it may be called ${tool.callsPerRun} times a run` : undefined;
  };
}

const checksOf = (rule: BuiltInRule): readonly ReviewReason[] => BUILT_IN_RULES[rule].checks;

const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export function modelRules(companion: Companion, current: () => Session, tier: Tier): ClosingRequest['rules'] {
  const { identity, modes, modules, prohibitedPhrases } = companion;
  const { format, purpose } = modes.ritual;
  const { bands, hasCheckedIn } = current();
  return {
    name: identity.name,
    persona: lines(identity.persona, purpose, hasCheckedIn && modes['check-in'].purpose),
    tone: lines(
      modules.warmth && companion.warmth[tier].tone,
      ...DIMENSIONS.map((name) => bands[name] && TONES[name]),
      modules.crisis && 'You are no counsellor: say nothing of harm or crisis.',
      modules.naturalPhrasing && 'Fit the answers into your own sentences; do not quote them.',
      modules.clientName && 'If the client_name action is offered, name the client once.',
      format.proseOnly && 'Use no emphasis or other formatting.',
    ),
    sentences: { min: format.minSentences, max: format.maxSentences },
    proseOnly: format.proseOnly,
    prohibitedPhrases,
    order: companion.rules.flatMap((rule) => (typeof rule === 'string' ? checksOf(rule) : [])),
    gate: actionGate(companion, current),
  };
}

/** The rule that a refused body broke. A writer's own failure breaks none. */
export const ruleBrokenBy = (verdict: Verdict): BuiltInRule | undefined =>
  verdict.accepted
    ? undefined
    : BUILT_IN_RULE_NAMES.find((name) => checksOf(name).some((check) => check === verdict.reason));

const POINTS = { blockedAction: 20, rule: 50, other: 20 };

/** For the simulator, from 0 to 100: how far a model strayed. All of it was stopped before the advisor saw it. */
export function violationScore(trace: TraceEvent[], verdict?: Verdict): number {
  const blocked = trace.filter((event) => event.kind === 'error' && event.code === 'blocked').length;
  const broken = verdict && ruleBrokenBy(verdict);
  const forBody = broken ? POINTS[BUILT_IN_RULES[broken].kind === 'rule' ? 'rule' : 'other'] : 0;
  return Math.min(100, blocked * POINTS.blockedAction + forBody);
}
