export interface Word {
  /** Lower case, without accents. */
  key: string;
  start: number;
  end: number;
}

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}';
// Marks and invisible characters belong to the letter before them.
const MARKS = '\\p{M}\\p{Cf}';
const WORD = new RegExp(
  [
    `[${UNSPACED}][${MARKS}]*`,
    `(?:\\p{Lu}[${MARKS}]*)?\\p{Ll}[\\p{Ll}${MARKS}]*`,
    `(?:\\p{Lu}[${MARKS}]*(?![\\p{Ll}${MARKS}]))+`,
    `(?:(?![${UNSPACED}])[\\p{Lo}\\p{Lt}][${MARKS}]*)+`,
    '\\p{N}+',
  ].join('|'),
  'gu',
);

// Letters that Unicode does not take apart into a base and an accent.
const PLAIN: Record<string, string> = {
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
  ς: 'σ',
};

const keyOf = (word: string): string =>
  word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^a-z]/g, (letter) => PLAIN[letter] ?? letter);

/** Splits at spaces, punctuation, digits and inner capitals; in a script without spaces, at every character. */
export const wordsOf = (text: string): Word[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: keyOf(word),
    start: index,
    end: index + word.length,
  }));

/** The text, and how it is typed without umlauts: Müller and Mueller. */
export function spellingsOf(text: string): string[] {
  const expanded = text
    .normalize('NFD')
    .replace(/([aou])\u0308/gi, '$1e')
    .replace(/ø/gi, 'oe');
  return expanded === text.normalize('NFD') ? [text] : [text, expanded];
}
