// Fits the crisis check's weights. The same answers always give the same weights.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Example, fit } from '../../core/agenda/kinds/logistic.js';
import { shortHash } from '../../core/fingerprint.js';
import { featuresIn } from '../../core/language/crisis-score.js';
import { isScored, ownWords, withoutFiguresOfSpeech } from '../../core/language/crisis.js';

/** Every page downloads the weights, so only the most telling features are kept. */
const LANGUAGES = [
  { language: 'en', file: 'english', mostFeatures: 600 },
  { language: 'fr', file: 'french', mostFeatures: 400 },
  { language: 'es', file: 'spanish', mostFeatures: 400 },
] as const;
const VARIANCE = 1.5;
const FEWEST_ANSWERS = 3;
const PASSES = 20;
const WEIGHT_STEP = 0.5;

type Answer = { text: string; isCrisis: boolean };

/** Each line is "crisis | …" or "ordinary | …". */
export const trainingAnswers = (file: string): Answer[] =>
  [...readFileSync(join(import.meta.dirname, `${file}.txt`), 'utf8').matchAll(/^(crisis|ordinary) \| (.+)$/gm)].map(
    ([, label, text = '']) => ({ text, isCrisis: label === 'crisis' }),
  );

/** Drops the weaker half of the features and fits again, so that those that are left make up for them. */
function fitFewest(examples: Example<string>[], mostFeatures: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of examples.flatMap(({ features }) => features)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const strength = ([name, weight]: [string, number]): number => Math.abs(weight) * Math.sqrt(counts.get(name) ?? 0);
  let kept = new Set([...counts].filter(([, count]) => count >= FEWEST_ANSWERS).map(([name]) => name));
  for (;;) {
    const narrowed = examples.map((each) => ({ ...each, features: each.features.filter((name) => kept.has(name)) }));
    const weights = fit(narrowed, () => VARIANCE, PASSES);
    if (kept.size <= mostFeatures) return weights;
    const strongest = [...weights].sort((a, b) => strength(b) - strength(a));
    kept = new Set(strongest.slice(0, Math.max(mostFeatures, kept.size / 2)).map(([name]) => name));
  }
}

function byWeight(weights: Map<string, number>): Record<string, string> {
  const lists = new Map<number, string[]>();
  for (const name of [...weights.keys()].sort()) {
    const weight = Math.round((weights.get(name) ?? 0) / WEIGHT_STEP) * WEIGHT_STEP;
    if (weight !== 0) lists.set(weight, [...(lists.get(weight) ?? []), name]);
  }
  return Object.fromEntries(
    [...lists].sort(([a], [b]) => a - b).map(([weight, list]) => [weight.toFixed(1), list.join()]),
  );
}

/** Every language's score reads every answer, so each must pass the ordinary answers of all. */
export function train(): Record<string, Record<string, string>> {
  const answers = LANGUAGES.flatMap(({ file }) => trainingAnswers(file).map((answer) => ({ ...answer, from: file })))
    .map((answer) => ({ ...answer, order: shortHash(answer.text) }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
  return Object.fromEntries(
    LANGUAGES.map(({ language, file, mostFeatures }) => {
      const examples = answers
        .filter(({ from, isCrisis }) => from === file || !isCrisis)
        .map(({ text, isCrisis }) => ({ words: withoutFiguresOfSpeech(ownWords(text), language), isYes: isCrisis }))
        .filter(({ words }) => isScored(words, language))
        .map(({ words, isYes }) => ({ features: featuresIn(words), isYes, weight: 1, offset: 0 }));
      return [language, byWeight(fitFewest(examples, mostFeatures))];
    }),
  );
}
