// A logistic score over an answer's words, for the many ways of speaking of a crisis that no list of phrases holds.
import { shortHash } from '../fingerprint.js';
import { WEIGHTS } from './crisis-signs/weights.js';

/** Short stems join a word's forms and typos, and long ones tell words apart. */
const [SHORT_STEM, LONG_STEM] = [4, 7];
/** Features go by a hash, which takes half the room of a name. With this many values, few of them collide. */
const HASHES = 2 ** 18;

/** The stems of its words, and of each two in a row. `|` is the edge of a clause, so it is in every answer. */
export function featuresIn(text: string): string[] {
  const words = `,${text},`.match(/[a-z_]+|[.,;:!?][.,;:!? ]*/g)?.map((word) => (/^\w/.test(word) ? word : '|')) ?? [];
  const stems = words.map((word) => word.slice(0, SHORT_STEM));
  const pairs = stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`);
  return [...new Set([...stems, ...pairs, ...words.map((word) => word.slice(0, LONG_STEM))])];
}

export const hashOf = (feature: string): number => parseInt(shortHash(feature), 36) % HASHES;

let weights: Map<number, number> | undefined;

/** Each weight lists its hashes in rising order, as the steps from one to the next. */
function readWeights(): Map<number, number> {
  const byHash = new Map<number, number>();
  for (const [weight, steps] of Object.entries(WEIGHTS)) {
    let hash = 0;
    for (const step of steps.split(' ')) byHash.set((hash += parseInt(step, 36)), Number(weight));
  }
  return byHash;
}

/** The log odds of a crisis. */
export function crisisScore(text: string): number {
  const byHash = (weights ??= readWeights());
  return featuresIn(text).reduce((sum, feature) => sum + (byHash.get(hashOf(feature)) ?? 0), 0);
}
