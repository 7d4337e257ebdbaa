const ADVERB = '(?:really |truly |actually |still |just |also |always |never )?';
const SWAPS: [RegExp, string][] = [
  [new RegExp(`\\bI (${ADVERB})am\\b`, 'gi'), 'you $1are'],
  [new RegExp(`\\bI (${ADVERB})was(n['’]t)?\\b`, 'gi'), 'you $1were$2'],
  [/\b[Ii](['’]?)m\b/g, "you're"],
  [/(?<![\p{L}.-])(?:[Ii]|[Mm]e)(?=$|[\s,;:!)'’])/gu, 'you'],
  [/(?<![\p{L}-])[Mm]y(self)?(?![\p{L}-])/gu, 'your$1'],
  [/\b(of|not|than|is|before|over|and) mine\b/g, '$1 yours'],
];

const UNSURE = [
  // "You" already means someone else, or the words are a quotation.
  /\byour?\b|["“”]|(?:^|\s)['‘]/i,
  // An "I" or "me" that is no pronoun.
  /\b(?:part|phase|series|class|tier|type|level|schedule) I\b|\bI bonds?\b|\bme time\b/i,
  // A second verb that agrees with "I", and shouting.
  /\b(?:and|but|or) (?:am|was)\b|\bam I\b|\bwas I\b/i,
  /\b(?:MY|ME|MYSELF)\b/,
];

/** Turns "I" and "my" into "you" and "your": all of them or, when unsure, none. */
export function toSecondPerson(text: string): string {
  if (UNSURE.some((pattern) => pattern.test(text))) return text;
  return SWAPS.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
}

/** In "listen, and I will not rush" a lead-in belongs to the first clause alone, so cannot be dropped. */
export const hasSecondClause = (text: string): boolean => /(?:[,;–—]| -| and| but| then) (?:I|we)\b/i.test(text);
