import { hasSecondClause, toSecondPerson } from './pronouns.js';
import { DETERMINERS, QUALITIES, VERBS, VIRTUE_NAMES } from './vocabulary.js';
import { keyOf, leadIn, lowerKnown } from './words.js';

const I = '(?:I (?:really |just )?)';
const LEAD_INS: [RegExp, string][] = [
  [leadIn("I (?:don't|do not) want to|I won't|I will not"), 'not to '],
  [
    leadIn(
      `(?:today,? )?(?:${I}?(?:want|need|intend)|${I}(?:plan|hope|aim)|(?:I'd|I would) (?:really )?(?:like|love)|` +
        `(?:I'm|I am) (?:going|trying|hoping|planning|aiming)) to|${I}?wanna|(?:I'm|I am) gonna|I will|I'll|I should`,
    ),
    'to ',
  ],
  [leadIn('(?:my|the) (?:one |main )?(?:intention|intent|goal|aim|plan|focus)(?: today)?(?: is|:)'), ''],
];

/** "Listening", "slowing", "being", "giving", "letting". */
function isGerund(key: string): boolean {
  const stem = key.replace(/ing$/, '');
  return stem !== key && [stem, `${stem}e`, stem.slice(0, -1)].some((verb) => VERBS.has(verb));
}

const isKnown = (key: string): boolean => VERBS.has(key) || QUALITIES.has(key) || DETERMINERS.has(key) || isGerund(key);

/** Words an answer to follow "with a clear intention:". */
export function phraseIntention(text: string): string | undefined {
  if (hasSecondClause(text) || /^I\b.* to$/i.test(text)) return undefined;
  const [pattern, opening = ''] = LEAD_INS.find(([each]) => each.test(text)) ?? [];
  const rest = pattern ? text.replace(pattern, opening) : text;
  const [first = '', second] = rest.split(' ').map(keyOf);
  // "Patience and warmth" is a quality; "Grace needs room" is a person.
  if (VIRTUE_NAMES.has(first)) {
    return /^\w+(?:$|,| (?:and|with) \p{Ll})/u.test(rest)
      ? toSecondPerson(lowerKnown(rest, (key) => key === first))
      : undefined;
  }
  if (/^i(?:'m|'d|'ve)?$/.test(first)) {
    return second && (isKnown(second) || /^(?:am|can|here)$/.test(second)) ? toSecondPerson(rest) : undefined;
  }
  // A word with an object after it is a verb: "Challenge my assumptions".
  if (/^(?:my|myself|their|them)$/.test(second ?? '')) return toSecondPerson(lowerKnown(rest, (key) => key === first));
  // "No" opens an answer in several languages.
  const isEnglish = isKnown(first) && (first !== 'no' || !/ me\b/.test(rest));
  return isEnglish ? toSecondPerson(lowerKnown(rest, isKnown)) : undefined;
}
