// Fits the advisor's own weights to their answers. The same answers always give the same weights.
import type { Answer } from './answer.js';
import { fit } from './logistic.js';
import { isSaid } from './teach.js';

export interface Learned {
  /** Of the hashes. */
  key: string;
  /** By a feature's hash. */
  weights: Record<number, number>;
  /** Whether each event of a checked week is with a client. */
  checked: Record<number, boolean>;
  /** It has been shown enough client meetings to weigh "not a client" against them. */
  knowsClients: boolean;
}

const WEIGHTS: Record<Answer['source'], number> = { checked: 1, corrected: 1, 'warmed-up': 1, nudged: 0.15 };
const WORD_VARIANCE = 5;
const TRAIT_VARIANCE = 2.5;
const CLIENT_WEIGHT = 1.5;
const ENOUGH_CLIENTS = { checked: 3, otherwise: 20 };
const PASSES = 20;
const FAINTEST_WEIGHT = 0.02;

/** One for each event: the latest that was said, or else the weightiest. */
function decisive(answers: Answer[]): Answer[] {
  const byEvent = new Map<number, Answer>();
  for (const answer of answers) {
    const earlier = byEvent.get(answer.event);
    const outranks = !earlier || isSaid(answer) || WEIGHTS[answer.source] > WEIGHTS[earlier.source];
    if (outranks) byEvent.set(answer.event, answer);
  }
  return [...byEvent.values()];
}

export function learn(answers: Answer[], key: string): Learned {
  const all = decisive(answers);
  // With never a "no", nudges that stand would only teach the model to nudge more.
  const used = all.some(({ isClient }) => !isClient) ? all : all.filter(isSaid);
  const words = new Set<number>();
  const examples = used
    .sort((a, b) => a.event - b.event)
    .map((answer) => {
      for (const word of answer.words) words.add(word);
      return {
        features: answer.words.concat(answer.traits),
        isYes: answer.isClient,
        weight: WEIGHTS[answer.source] * (answer.isClient ? CLIENT_WEIGHT : 1),
        offset: answer.score,
      };
    });
  const clients = used.filter(({ isClient, source }) => isClient && source !== 'nudged');
  const knowsClients =
    clients.filter(({ source }) => source === 'checked').length >= ENOUGH_CLIENTS.checked ||
    clients.length >= ENOUGH_CLIENTS.otherwise;
  const learned: Learned = { key, weights: {}, checked: {}, knowsClients };
  for (const [hash, weight] of fit(examples, (hash) => (words.has(hash) ? WORD_VARIANCE : TRAIT_VARIANCE), PASSES)) {
    if (Math.abs(weight) >= FAINTEST_WEIGHT) learned.weights[hash] = Math.round(100 * weight) / 100;
  }
  for (const { event, source, isClient } of used) if (source === 'checked') learned.checked[event] = isClient;
  return learned;
}
