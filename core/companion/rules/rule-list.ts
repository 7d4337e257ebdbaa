import type { ReviewReason } from '../../model/review/review.js';

/** The built-in rules in their default order, with the review's checks that each stands for. */
export const BUILT_IN_RULES = {
  crisis: { kind: 'hard stop', checks: [] },
  lock: { kind: 'hard stop', checks: [] },
  consent: { kind: 'gate', checks: [] },
  eligibility: { kind: 'gate', checks: [] },
  'no-advice': { kind: 'rule', checks: ['money-advice', 'health-advice', 'meeting-advice'] },
  'no-instructions': { kind: 'rule', checks: ['refusal', 'meta-talk'] },
  mode: { kind: 'mode', checks: ['off-topic'] },
  format: { kind: 'format', checks: ['link', 'markup', 'unresolved-variable', 'length'] },
  style: { kind: 'style', checks: ['prohibited-phrase', 'praise'] },
} as const satisfies Record<string, { kind: string; checks: ReviewReason[] }>;

export type BuiltInRule = keyof typeof BUILT_IN_RULES;
export const BUILT_IN_RULE_NAMES = Object.keys(BUILT_IN_RULES) as BuiltInRule[];

export const isHardStop = (rule: unknown): boolean => rule === 'crisis' || rule === 'lock';

export const nameOfRule = (rule: string | { name: string }): string => (typeof rule === 'string' ? rule : rule.name);

/** Hard stops come first wherever they were put, and a built-in rule that was left out still applies, last. */
export function ranked<Own>(rules: (BuiltInRule | Own)[]): (BuiltInRule | Own)[] {
  const all = [...new Set([...rules, ...BUILT_IN_RULE_NAMES])];
  return [...all.filter(isHardStop), ...all.filter((rule) => !isHardStop(rule))];
}

export interface Ruling<Effect> {
  rule: string;
  effect: Effect;
  /** Lower rules that also applied. */
  outranked: string[];
}

/** The first of the ranked rules that has an effect. An effect that `comesFirst` wins whatever its rank. */
export function firstRuling<Rule extends string | { name: string }, Effect>(
  rules: Rule[],
  effectOf: (rule: Rule) => Effect | false | undefined,
  comesFirst: (effect: Effect) => boolean = () => false,
): Ruling<Effect> | undefined {
  const applying = rules.flatMap((rule) => {
    const effect = effectOf(rule);
    return effect ? [{ rule: nameOfRule(rule), effect }] : [];
  });
  const [winner, ...others] = applying.sort((a, b) => Number(comesFirst(b.effect)) - Number(comesFirst(a.effect)));
  return winner && { ...winner, outranked: others.map(({ rule }) => rule) };
}
