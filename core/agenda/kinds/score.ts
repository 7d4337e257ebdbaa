// The model's view of one event: the shipped weights, and the advisor's own added to them.
import { type Features, isOfWords } from './features.js';
import type { Clue, Kind } from './kind.js';
import type { Phrase } from './terms.js';
import weights from './weights.json';

/** What the advisor's answers add to a feature's weight for a client. */
export type OwnWeight = (feature: string) => number;

/** Written by `npm run train:kinds`: for each feature, its weight in tenths in each of the columns. */
const WEIGHTS: Record<string, number[]> = weights;
const COLUMNS = { client: 0, travel: 1, call: 2 };
const MOST_CLUES = 3;
const FAINTEST_CLUE = 0.5;

const shippedWeight = (feature: string, column: keyof typeof COLUMNS): number =>
  (WEIGHTS[feature]?.[COLUMNS[column]] ?? 0) / 10;

export const sumOver = (features: Features, weightOf: (feature: string) => number): number =>
  [...features.keys()].reduce((sum, feature) => sum + weightOf(feature), 0);

/** Log odds, before any teaching. */
export const shippedScore = (features: Features, column: keyof typeof COLUMNS = 'client'): number =>
  sumOver(features, (feature) => shippedWeight(feature, column));

/** What it is if it is not with a client. */
export function otherKind(features: Features): Exclude<Kind, 'client'> {
  if (shippedScore(features, 'travel') > 0) return 'travel';
  return shippedScore(features, 'call') > 0 ? 'call' : 'own';
}

/** The phrases that weighed most towards the verdict. A pair's weight is shared between its two. */
export function cluesIn(features: Features, ownWeight: OwnWeight, isClient: boolean): Clue[] {
  const direction = isClient ? 1 : -1;
  const weighed = new Map<Phrase, { total: number; own: number }>();
  for (const [feature, phrases] of features) {
    const own = (direction * ownWeight(feature)) / phrases.length;
    const total = own + (direction * shippedWeight(feature, 'client')) / phrases.length;
    for (const phrase of phrases) {
      const sofar = weighed.get(phrase) ?? { total: 0, own: 0 };
      // Only what was learned of these very words counts as taught, not what was learned of words like them.
      weighed.set(phrase, { total: sofar.total + total, own: sofar.own + (isOfWords(feature) ? own : 0) });
    }
  }
  return [...weighed]
    .filter(([{ term }, { total }]) => term !== 'stop' && total >= FAINTEST_CLUE)
    .sort(([, a], [, b]) => b.total - a.total)
    .slice(0, MOST_CLUES)
    .map(([{ text }, { own }]) => ({ text, ...(own >= FAINTEST_CLUE && { taught: true }) }));
}
