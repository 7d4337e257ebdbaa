import { hasOwnPronoun, keyOf, leadIn, lowered } from './patterns.js';
import { FEELINGS } from './vocabulary.js';

const WANT = "(?:(?:I|we) (?:really |just )?)?(?:want|need)|(?:I|we)(?:'d| would) (?:like|love)(?: for)?|for";
/** Up to four words for the client, none of which turns the sentence round. */
const CLIENT = '(?:(?!(?:not|never|to|me|myself) )\\S+ ){1,4}?';
const THEY = "(?:I hope |hopefully |that )?(?:they|he|she)(?:'ll| will| should)? ";
const LEAD_IN = leadIn(
  `(?:(?:${WANT}) ${CLIENT}to |${THEY}|(?:to )?(?:make|help) (?:them|him|her) |to )?` +
    '(?:(?:leaves? |walks? (?:away|out) )?feeling|feels?|be|leaves?|walks? (?:away|out))',
);

const DEGREE = /^(?:(?:more|less|very|really|truly|fully|deeply|much|a (?:bit|little|lot)|well|genuinely|not) )*/i;
const BETWEEN_FEELINGS = /,? (?:and|but|yet|or|&) |, ?/i;
/** What a feeling is about: "confident in the plan". */
const ABOUT =
  / (?:about|that(?= (?:they|he|she|the|their|it)\b)|with|in(?! control| charge| good hands)|by|on|of|for|to) [^,;:()–—-]+$/i;
/** "Like they matter", "that their plan is sound". */
const CLAUSE = /^(?:like|that|as if|as though) (?:they|he|she|their|his|her|the|it|things|someone)\S* [^,;:()–—]+$/i;

const isFeeling = (words: string): boolean =>
  FEELINGS.has(keyOf(words).replaceAll(' ', '-')) || /^[a-z]{3,}(?:[^e]ed|ful)$/i.test(words);

const isListOfFeelings = (text: string): boolean =>
  text.split(BETWEEN_FEELINGS).every((item) => isFeeling(item.replace(DEGREE, '')));

/** Words an answer to follow "for your client to feel", if it is a list of feelings or a clause about the client. */
export function phraseFeeling(text: string): string | undefined {
  const rest = text.replace(LEAD_IN, '');
  if (hasOwnPronoun(rest)) return undefined;
  if (CLAUSE.test(rest)) return lowered(rest, () => false);
  const about = isListOfFeelings(rest) ? '' : (ABOUT.exec(rest)?.[0] ?? '');
  const list = rest.slice(0, rest.length - about.length);
  return isListOfFeelings(list)
    ? list.replace(/\b[A-Z](?![A-Z])/g, (capital) => capital.toLowerCase()) + about
    : undefined;
}
