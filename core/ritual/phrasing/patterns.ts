// What the three slots' rules share.

/** A word as the vocabulary lists it: lower case, with a straight apostrophe. */
export const keyOf = (word = ''): string => word.toLowerCase().replace('’', "'");

/** A pattern for the start of an answer, in any case and with either apostrophe or none. */
export const leadIn = (source: string): RegExp => new RegExp(`^(?:${source.replaceAll("'", "['’]?")}) (?=\\S)`, 'i');

/** Inside Lydia's sentence, "I" and "we" would be read as her, and "you" as the advisor. */
export const hasOwnPronoun = (text: string): boolean =>
  /\b(?:i|im|ive|me|my|mine|myself|we|us|our|ours|ourselves|you|your|yours|yourself)\b/i.test(text);

/** Lowers the first word, or every word of a Title Or A SHOUT whose words are all known. A name keeps its capitals. */
export function lowered(text: string, isKnown: (key: string) => boolean): string {
  const words = text.split(/[ ,]+/).map(keyOf);
  return words.every(isKnown) ? text.toLowerCase() : text.replace(/^\S+/, (first) => first.toLowerCase());
}
