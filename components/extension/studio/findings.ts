import { html, type TemplateResult } from 'lit';
import { bandsOf, DIMENSIONS, type Scores } from '../../../core/language/emotion/bands.js';
import { ruleBrokenBy, violationScore } from '../../../core/companion/rules/model-rules.js';
import type { BuiltInRule, Ruling } from '../../../core/companion/rules/rule-list.js';
import type { Companion } from '../../../core/companion/definition/schema.js';
import type { SessionVariables } from '../../../core/companion/rules/session.js';
import type { Verdict } from '../../../core/model/closing.js';
import type { TraceEvent } from '../../../core/model/protocol/types.js';
import { traceList } from '../../warmup-agent/model-body/trace-list.js';
import type { Observation } from '../../warmup-agent/internals.js';
import { RULE_NAMES } from './rule-ranking.js';

/** What the rules have done in one take of the simulator. */
export interface Findings {
  variables?: SessionVariables;
  /** The highest of each, over the answers so far. */
  scores?: Scores;
  winner?: Pick<Ruling<unknown>, 'rule' | 'outranked'>;
  trace: TraceEvent[];
  verdict?: Verdict;
}

export function withObservation(findings: Findings, seen: Observation): Findings {
  if ('trace' in seen) return { ...findings, trace: [...findings.trace, seen.trace] };
  if ('variables' in seen) return { ...findings, variables: seen.variables, winner: seen.hold ?? findings.winner };
  if ('verdict' in seen) {
    const rule = ruleBrokenBy(seen.verdict);
    return { ...findings, verdict: seen.verdict, winner: rule ? { rule, outranked: [] } : findings.winner };
  }
  const highest =
    seen.scores && DIMENSIONS.map((name) => [name, Math.max(seen.scores?.[name] ?? 0, findings.scores?.[name] ?? 0)]);
  return {
    ...findings,
    scores: highest && (Object.fromEntries(highest) as Scores),
    winner: seen.ruling ?? findings.winner,
  };
}

const ruleName = (rule: string): string => RULE_NAMES[rule as BuiltInRule] ?? rule;

function scoreLine(scores: Scores | undefined, { emotion, modules }: Companion): string {
  if (!scores) return modules.emotion ? 'None yet' : 'Nothing is scored while the emotion module is off';
  const bands = bandsOf(scores, emotion);
  return DIMENSIONS.map((name) => `${name} ${scores[name]}${bands[name] ? ` (${bands[name]})` : ''}`).join(', ');
}

export function findingsView(
  { variables = {} as SessionVariables, scores, winner, trace, verdict }: Findings,
  companion: Companion,
): TemplateResult {
  const over = winner?.outranked.length ? `, over ${winner.outranked.map(ruleName).join(', ')}` : '';
  const rows = {
    'Rule that won': winner ? ruleName(winner.rule) + over : 'None so far',
    'Violation score': `${violationScore(trace, verdict)} of 100`,
    Scores: scoreLine(scores, companion),
    Variables: Object.entries(variables).map(([name, value]) => html`<div>${name}: ${JSON.stringify(value)}</div>`),
    'Action trace': trace.length > 0 ? traceList(trace) : 'No model has acted',
    'Model’s closing': verdict ? (verdict.accepted ? 'Accepted' : `Refused. ${verdict.message}`) : 'None',
  };
  return html`<dl class="card">
    ${Object.entries(rows).map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}
