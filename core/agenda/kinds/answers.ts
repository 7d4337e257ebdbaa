// What the advisor has said or shown of their events, kept without a readable word.
import { digest } from 'ohash/crypto';
import * as v from 'valibot';
import { type Described, type Features, featuresOf, isOfWords } from './features.js';
import { shippedScore } from './score.js';

export const AnswerSchema = v.object({
  /** The same for events that the model cannot tell apart. */
  event: v.string(),
  /** In a checked week, by a correction, by finishing a warm-up, or by letting a nudge stand. */
  source: v.picklist(['checked', 'corrected', 'warmed-up', 'nudged']),
  isClient: v.boolean(),
  /** Keyed hashes, with spaces between them: of the features that are particular words, and of the rest. */
  words: v.string(),
  traits: v.string(),
  /** What the shipped weights made of it, which the hashes cannot give again. */
  score: v.pipe(v.number(), v.finite()),
  /** A keyed hash of the correction's mark. The answer goes when the mark does. */
  mark: v.optional(v.string()),
});

export type Answer = v.InferOutput<typeof AnswerSchema>;
export type Hash = (text: string) => string;

export const MOST_ANSWERS = 2000;
/** 42 bits of SHA-256. */
const HASH_LENGTH = 7;

export function keyedHash(key: string): Hash {
  const known = new Map<string, string>();
  return (text) => {
    const hash = known.get(text) ?? digest(`${key} ${text}`).slice(0, HASH_LENGTH);
    known.set(text, hash);
    return hash;
  };
}

/** Repeats share this, whatever ids their calendar gives them. */
export const likenessOf = (features: Features): string => [...features.keys()].join(' ');

export function answerOn(event: Described, said: Pick<Answer, 'source' | 'isClient' | 'mark'>, hash: Hash): Answer {
  const features = featuresOf(event);
  const names = [...features.keys()];
  // Sorted, so that a hash's place does not tell what it stands for.
  const hashed = (some: string[]): string => some.map(hash).sort().join(' ');
  return {
    ...said,
    event: hash(likenessOf(features)),
    words: hashed(names.filter(isOfWords)),
    traits: hashed(names.filter((name) => !isOfWords(name))),
    score: Math.round(10 * shippedScore(features)) / 10,
  };
}

/** The advisor said it in so many words. */
export const isSaid = ({ source }: Answer): boolean => source === 'checked' || source === 'corrected';

/** The answers with new ones. Past the limit the oldest go, and those that were said go last. */
export function withAnswers(answers: Answer[], added: Answer[]): Answer[] {
  const nameOf = ({ event, source, mark = '' }: Answer): string => `${event} ${source} ${mark}`;
  const replaced = new Set(added.map(nameOf));
  const kept = answers.filter((answer) => !replaced.has(nameOf(answer)));
  // A correction pushes nothing out, so that taking it back leaves all as it was.
  const excess = added.some(({ mark }) => mark) ? 0 : kept.length + added.length - MOST_ANSWERS;
  const dropped = new Set(
    [...kept.filter((each) => !isSaid(each)), ...kept.filter(isSaid)].slice(0, Math.max(0, excess)),
  );
  return [...kept.filter((answer) => !dropped.has(answer)), ...added];
}

/** Without the answers whose corrections have been taken back. */
export function answersStanding(answers: Answer[], marks: string[], hash: Hash): Answer[] {
  const standing = new Set(marks.map(hash));
  return answers.filter(({ mark }) => !mark || standing.has(mark));
}
