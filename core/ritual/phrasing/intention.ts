import { hasOwnPronoun, keyOf, leadIn, lowered } from './patterns.js';
import { FEELINGS, VERBS } from './vocabulary.js';

const I = '(?:I (?:really |just )?)';
const WILL_NOT = leadIn("I (?:don't|do not) want to|I won't|I will not|not to|to not");
const WILL = leadIn(
  `(?:${I}?(?:want|need|intend)|${I}(?:plan|hope|aim)|(?:I'd|I would) (?:really )?(?:like|love)|` +
    "(?:I'm|I am) (?:going|trying|hoping)|my (?:intention|goal|aim|plan) is) to|I will|I'll|to",
);
/** In "I will listen and I will not rush", the lead-in belongs to the first clause alone. */
const SECOND_CLAUSE = /(?:[,;:–—]| -| and| but| then| so) (?:I|we|he|she|they|it)\b/i;

const isKnown = (key: string): boolean => VERBS.has(key) || FEELINGS.has(key) || /^(?:more|less|down)$/.test(key);

/** Words an answer to follow "with a clear intention:", if it opens with a verb that the rules know. */
export function phraseIntention(text: string): string | undefined {
  const opening = WILL_NOT.test(text) ? 'not to ' : WILL.test(text) ? 'to ' : '';
  const action = text.replace(opening === 'to ' ? WILL : WILL_NOT, '');
  const verb = /^(?:(?:really|just|truly|simply|actually|fully) )?([^ ,]+)/i.exec(action)?.[1];
  if (!VERBS.has(keyOf(verb)) || SECOND_CLAUSE.test(text)) return undefined;
  // With no "to", Lydia would seem to be asking for herself: "trust me", "keep my cool".
  if (!opening && hasOwnPronoun(action)) return undefined;
  const isShouted = action === action.toUpperCase();
  return isShouted ? undefined : opening + lowered(action, isKnown);
}

/** Words an intention to follow "You meant", if it can. */
export function phraseAfterYouMeant(text: string): string | undefined {
  const phrased = /[.!?] |\?/.test(text) ? undefined : phraseIntention(text);
  return phrased && /^(?:not )?to /.test(phrased) && !hasOwnPronoun(phrased) ? phrased : undefined;
}
