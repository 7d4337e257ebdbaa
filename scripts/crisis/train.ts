// Fits the crisis check's weights. The same answers always give the same weights.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Example, fit } from '../../core/agenda/kinds/logistic.js';
import { shortHash } from '../../core/fingerprint.js';
import { featuresIn, hashOf } from '../../core/language/crisis-score.js';
import { ownWords } from '../../core/language/crisis.js';

const FILES = ['english', 'french', 'spanish'];
/** Every page downloads the weights, so only the most telling features are kept. */
const MOST_FEATURES = 4400;
const SHARE_KEPT = 0.6;
const VARIANCE = 1;
const FEWEST_ANSWERS = 3;
const PASSES = 15;
const WEIGHT_STEP = 0.3;

interface Answer {
  text: string;
  isCrisis: boolean;
}

/** Each line is "crisis | …" or "ordinary | …". */
export const readAnswers = (path: string | URL): Answer[] =>
  [...readFileSync(path, 'utf8').matchAll(/^(crisis|ordinary) \| (.+)$/gm)].map(([, label, text = '']) => ({
    text,
    isCrisis: label === 'crisis',
  }));

export const trainingAnswers = (): Answer[] =>
  FILES.flatMap((file) => readAnswers(join(import.meta.dirname, `${file}.txt`)));

/** Drops the weakest features and fits again, so that those that are left make up for them. */
function fitFewest(examples: Example<number>[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const hash of examples.flatMap(({ features }) => features)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  const strength = ([hash, weight]: [number, number]): number => Math.abs(weight) * Math.cbrt(counts.get(hash) ?? 0);
  let kept = new Set([...counts].filter(([, count]) => count >= FEWEST_ANSWERS).map(([hash]) => hash));
  for (;;) {
    const narrowed = examples.map((each) => ({ ...each, features: each.features.filter((hash) => kept.has(hash)) }));
    const weights = fit(narrowed, () => VARIANCE, PASSES);
    if (kept.size <= MOST_FEATURES) return weights;
    const strongest = [...weights].sort((a, b) => strength(b) - strength(a));
    kept = new Set(strongest.slice(0, Math.max(MOST_FEATURES, kept.size * SHARE_KEPT)).map(([hash]) => hash));
  }
}

/** In the form that core/language/crisis-score.ts reads. */
function byWeight(weights: Map<number, number>): Record<string, string> {
  const lists = new Map<number, number[]>();
  for (const [hash, exact] of [...weights].sort(([a], [b]) => a - b)) {
    const weight = Math.round(exact / WEIGHT_STEP) * WEIGHT_STEP;
    if (weight !== 0) lists.set(weight, [...(lists.get(weight) ?? []), hash]);
  }
  const steps = (hashes: number[]): string =>
    hashes.map((hash, at) => (hash - (hashes[at - 1] ?? 0)).toString(36)).join(' ');
  return Object.fromEntries(
    [...lists].sort(([a], [b]) => a - b).map(([weight, hashes]) => [weight.toFixed(1), steps(hashes)]),
  );
}

export function train(): Record<string, string> {
  const examples = trainingAnswers()
    .map((answer) => ({ ...answer, order: shortHash(answer.text) }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ text, isCrisis }) => ({
      features: featuresIn(ownWords(text)).map(hashOf),
      isYes: isCrisis,
      weight: 1,
      offset: 0,
    }));
  return byWeight(fitFewest(examples));
}
