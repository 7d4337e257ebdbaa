// Checks of a body's shape.
import { variablesIn } from '../protocol/variables.js';
import { DEFAULT_SENTENCES, quote, type Check } from './rules.js';

const MAX_SENTENCE_LENGTH = 280;

export const length: Check = ({ sentences, prose }, { sentences: { min, max } = DEFAULT_SENTENCES }) => {
  const count = sentences.length;
  if (count < min || count > max) return `${count} ${count === 1 ? 'sentence' : 'sentences'}, not ${min} to ${max}`;
  if (sentences.some((sentence) => sentence.length > MAX_SENTENCE_LENGTH)) return 'a sentence that runs on';
  if (new Set(sentences).size < count) return 'a repeated sentence';
  return /[.!?]["')]?$/.test(prose) ? undefined : 'an unfinished sentence';
};

const LINK = /\w:\/\/|\bwww\.|\b(?:mailto|javascript|tel):\S|\]\s?[([]|\w@\w|[a-z\d]\.[a-z]{2,}\b|\d{3}[-. ]\d{4}\b/;

export const link: Check = ({ prose }) => quote(LINK, prose);

const MARKUP =
  /[<>[\]{}`|\\]|~~|&#?\w+;|^ *(?:#|[-+•*] |\d+[.)] |[-=*_]{3,} *$)|\p{Extended_Pictographic}|[\u202a-\u202e\u2066-\u2069]/mu;

export const markup: Check = ({ body }, { proseOnly }) =>
  quote(MARKUP, body) ?? (proseOnly ? quote(/\*+[^*]*\**|(?<!\w)_+\w*/, body) : undefined);

export const unresolvedVariable: Check = ({ body, variables }) => {
  const name = variablesIn(body).find((each) => !Object.hasOwn(variables, each));
  return name ? `$${name}, which stands for nothing` : quote(/\$(?![A-Za-z\d])/, body);
};
