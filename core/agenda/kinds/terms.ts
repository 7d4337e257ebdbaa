// Cuts a title into the vocabulary's phrases.
import { PROVIDERS } from '../../calendar/invitation/domains.js';
import { foldAccents } from '../../calendar/invitation/names.js';
import { isGivenName } from '../../ritual/names/known.js';
import { ENGLISH } from './vocabulary/english.js';
import { FRENCH } from './vocabulary/french.js';
import { SPANISH } from './vocabulary/spanish.js';
import type { Vocabulary } from './vocabulary/vocabulary.js';

/** A phrase's list; `unlisted` for a word in none; `stop` for punctuation that parts a title. */
export type Term = keyof Vocabulary | 'unlisted' | 'stop';

export interface Phrase {
  term: Term;
  /** As it was typed. */
  text: string;
  /** Its words, without case or accents. */
  keys: string[];
}

const LONGEST_TITLE = 300;
const LONGEST_PHRASE = 5;
/** After a given name, such a word with a capital is a family name, as in "Sandra Block". */
const ALSO_NAMES: Term[] = ['alone', 'domestic', 'business', 'everyday'];
const STOP = '|';
// A colon or hyphen inside "1:1" or "stand-up" parts nothing.
const STOPS = /(?<!\d):|:(?!\d)|\s-(?!>)|-\s|[–—|()[\],;]/g;
const WORDS = /[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}|<>|[|&+@#>→]/gu;
const SYMBOLS: Record<string, string> = { '&': 'and', '+': 'and', '<>': 'and', '→': '>' };

// An emoji's variation selector would pass for a word.
const wordsOf = (text: string): string[] => text.replaceAll('\ufe0f', '').replace(STOPS, STOP).match(WORDS) ?? [];
const keyOf = (word: string): string => (word.length <= 2 && SYMBOLS[word]) || foldAccents(word);

/** A list's phrases, as they are looked up. Folding the whole list at once keeps a worker's start short. */
export function phrasesOf(list: string): string[] {
  const folded = foldAccents(list).replace(/\n */g, ' ');
  const plurals = folded.split(/, ?/).filter((phrase) => phrase.includes('(s)'));
  return [folded.replaceAll('(s)', ''), ...plurals.map((phrase) => phrase.replaceAll('(s)', 's'))].join().split(/, ?/);
}

let terms: Map<string, Term> | undefined;

function readVocabulary(): Map<string, Term> {
  const read = new Map<string, Term>([[STOP, 'stop']]);
  for (const vocabulary of [{ trade: PROVIDERS.join() }, SPANISH, FRENCH, ENGLISH]) {
    for (const [term, list] of Object.entries<string>({ ...vocabulary })) {
      for (const phrase of phrasesOf(list)) read.set(phrase, term as Term);
    }
  }
  return read;
}

function termAt(keys: string[], at: number): [term: Term, length: number] {
  terms ??= readVocabulary();
  for (let length = Math.min(LONGEST_PHRASE, keys.length - at); length > 0; length--) {
    const term = terms.get(keys.slice(at, at + length).join(' '));
    if (term) return [term, length];
  }
  return ['unlisted', 1];
}

/** The longest phrase wins, so "tax prep" hides "prep". */
export function phrasesIn(title: string): Phrase[] {
  const words = wordsOf(title.slice(0, LONGEST_TITLE));
  const keys = words.map(keyOf);
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length;) {
    const [term, length] = termAt(keys, at);
    const isFamilyName =
      length === 1 && ALSO_NAMES.includes(term) && isGivenName(words[at - 1]) && /^\p{Lu}/u.test(words[at] ?? '');
    phrases.push({
      term: isFamilyName ? 'unlisted' : term,
      text: words.slice(at, at + length).join(' '),
      keys: keys.slice(at, at + length),
    });
    at += length;
  }
  return phrases;
}

/** A calendar that shares only its availability gives the model nothing to go on. */
export const saysOnlyBusy = (title: string): boolean =>
  phrasesIn(title).every(({ term }) => term === 'busy' || term === 'stop');
