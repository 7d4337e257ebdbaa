import { anyOf } from '../phrases.js';

/** One language's part of the crisis check. Each pattern reads lower-case text with no accents or apostrophes. */
export interface CrisisSigns {
  /** Typos and short forms, and what they stand for. */
  respellings: [written: RegExp, meant: string][];
  /** These are taken out before any sign is looked for. The score still reads them. */
  figuresOfSpeech: string;
  /** These name the speaker, so they count whoever else the answer mentions. */
  ownSigns: string;
  /** These count unless they are said of somebody else. With nobody named, as in "feeling suicidal", they count. */
  signs: string;
  /** These tell which language an answer is in, and so which helpline serves it. */
  commonWords: string;
  /** Words that make the speaker the subject of what follows. */
  speaker: string;
  /** Words that make somebody else the subject. */
  others: string;
}

/** Up to this many words may come between two parts of a sign. */
export const gap = (words: number): string => `(?: \\S+){0,${words}}`;

/** The clause ends here, or goes on with one of these words. It tells "to end it" from "to end it early". */
export const endsOr = (words: string): string => `(?=$| ${anyOf(words)}\\b)`;
