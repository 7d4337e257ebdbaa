// Makes answers of what the advisor says of their events, and keeps the list of them.
import { digest } from 'ohash/crypto';
import type { Answer } from './answer.js';
import { type Described, type Features, featuresOf, isOfWords } from './features.js';
import { shippedScore } from './score.js';
import { saysOnlyBusy } from './terms.js';

type Said = Pick<Answer, 'source' | 'isClient' | 'mark'>;
export type Hash = (text: string) => number;

export const MOST_ANSWERS = 2000;
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** The first 30 bits of SHA-256, since small integers are the quickest to look up. */
export function keyedHash(key: string): Hash {
  const known = new Map<string, number>();
  return (text) => {
    const hash =
      known.get(text) ??
      [...digest(`${key} ${text}`).slice(0, 5)].reduce((sum, digit) => 64 * sum + BASE_64.indexOf(digit), 0);
    known.set(text, hash);
    return hash;
  };
}

/** Repeats share this, whatever ids their calendar gives them. */
export const likenessOf = (features: Features): string => [...features.keys()].join(' ');

function answerOn(event: Described, said: Said, hash: Hash): Answer {
  const features = featuresOf(event);
  const names = [...features.keys()];
  // Sorted, so that a hash's place does not tell what it stands for.
  const hashed = (some: string[]): number[] => some.map(hash).sort((a, b) => a - b);
  return {
    ...said,
    event: hash(likenessOf(features)),
    words: hashed(names.filter(isOfWords)),
    traits: hashed(names.filter((name) => !isOfWords(name))),
    score: Math.round(10 * shippedScore(features)) / 10,
  };
}

/** What is said of one event called "Busy" holds for no other. */
export const answersOn = (events: Described[], said: Said, hash: Hash): Answer[] =>
  events.filter(({ title }) => !saysOnlyBusy(title)).map((event) => answerOn(event, said, hash));

/** The advisor gave it, as opposed to its being inferred from what they did. */
export const isSaid = ({ source }: Answer): boolean => source === 'checked' || source === 'corrected';

/** The answers with new ones. Past the limit the oldest go, and those that the advisor gave go last. */
export function withAnswers(answers: Answer[], added: Answer[]): Answer[] {
  const nameOf = ({ event, source, mark }: Answer): string => `${event} ${source} ${mark}`;
  const latest = new Map(added.map((answer) => [nameOf(answer), answer]));
  const kept = answers.filter((answer) => !latest.has(nameOf(answer)));
  // A correction pushes nothing out, so that taking it back leaves all as it was.
  const excess = added.some(({ source }) => source === 'corrected') ? 0 : kept.length + latest.size - MOST_ANSWERS;
  const dropped = new Set(
    [...kept.filter((each) => !isSaid(each)), ...kept.filter(isSaid)].slice(0, Math.max(0, excess)),
  );
  return [...kept.filter((answer) => !dropped.has(answer)), ...latest.values()];
}

/** Without the answers whose corrections have been taken back. */
export function withoutUndone(answers: Answer[], marks: string[], hash: Hash): Answer[] {
  const marked = new Set(marks.map(hash));
  return answers.filter(({ mark }) => mark === undefined || marked.has(mark));
}
