import { spellingsOf, wordsOf, type Word } from './words.js';

/** A known name or title, as its letters run together, so that spacing and punctuation do not matter. */
export interface Secret {
  letters: string;
  /** Each word's key, by the offset in `letters` at which it starts. */
  words: Map<number, string>;
}

export interface Match {
  /** How many of the answer's words it takes. */
  length: number;
  /** The secret's words that it covers. */
  covers: string[];
  isWhole: boolean;
}

/** In words. A longer part is matched in pieces, so that a title of one word repeated cannot hold up the page. */
const LONGEST_PART = 8;

export function secretsOf(text: string): Secret[] {
  return spellingsOf(text).map((spelling) => {
    const secret: Secret = { letters: '', words: new Map() };
    for (const { key } of wordsOf(spelling)) {
      secret.words.set(secret.letters.length, key);
      secret.letters += key;
    }
    return secret;
  });
}

/** "the Chens" for Chen, and "Henderson" for "the Hendersons". A lone "s" is a possessive, and stays outside. */
function formsOf(typed: string, lastWord: string): string[] {
  if (lastWord.length < 3) return [typed];
  return [typed, typed.replace(/s$/, ''), typed.replace(/es$/, ''), `${typed}s`];
}

/** The secret's words that spell `form` exactly, from the offset `start`. */
function spelling(form: string, start: number, { letters, words }: Secret): string[] | undefined {
  if (!letters.startsWith(form, start)) return undefined;
  const covers: string[] = [];
  let offset = start;
  while (offset < start + form.length) {
    const word = words.get(offset);
    if (!word) return undefined;
    covers.push(word);
    offset += word.length;
  }
  return offset === start + form.length ? covers : undefined;
}

/** Every run of the secret's words that the answer's words spell, from `from` on. */
export function* matchesAt(answer: Word[], from: number, secret: Secret): Generator<Match> {
  const rest = answer.slice(from);
  for (const start of secret.words.keys()) {
    let typed = '';
    for (const [index, { key }] of rest.entries()) {
      const isLong = index >= LONGEST_PART;
      if (!secret.letters.startsWith(typed, start) || (isLong && start > 0)) break;
      typed += key;
      const isWhole = typed === secret.letters;
      if (isLong && !isWhole) continue;
      for (const form of formsOf(typed, key)) {
        const covers = spelling(form, start, secret);
        if (covers) yield { length: index + 1, covers, isWhole };
      }
    }
  }
}
