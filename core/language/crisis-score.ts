// A logistic score over an answer's words, for the many ways of speaking of a crisis that no list of phrases holds.
import { WEIGHTS } from './crisis-signs/weights.js';

type Language = keyof typeof WEIGHTS;

/** Enough to tell words apart, and few enough to join their endings. */
const STEM_LETTERS = 5;

/** The stems of its words, and of each two in a row. `*` is in every answer. */
export function featuresIn(text: string): string[] {
  const stems = (text.match(/[a-z_]+/g) ?? []).map((word) => word.slice(0, STEM_LETTERS));
  return [...new Set(['*', ...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)])];
}

const byFeature = (lists: Record<string, string>): Map<string, number> =>
  new Map(Object.entries(lists).flatMap(([weight, list]) => list.split(',').map((name) => [name, Number(weight)])));

const weights: Partial<Record<Language, Map<string, number>>> = {};

/** The log odds of a crisis. */
export function crisisScore(text: string, language: Language): number {
  const own = (weights[language] ??= byFeature(WEIGHTS[language]));
  return featuresIn(text).reduce((sum, name) => sum + (own.get(name) ?? 0), 0);
}
