import { hasSecondClause, toSecondPerson } from './pronouns.js';
import { DETERMINERS, QUALITIES, VIRTUE_NAMES } from './vocabulary.js';
import { keyOf, leadIn, lowerKnown } from './words.js';

const WANT = "(?:(?:I|we) (?:really |just )?)?(?:want|need)|(?:I|we)(?:'d| would) (?:like|love)(?: for)?|for";
/** Up to four words for the client, none of which turns the sentence round. */
const CLIENT = '(?:(?!(?:not|never|to|me|myself) )\\S+ ){1,4}?';
const THEY =
  "(?:(?:I hope|hopefully|I'm hoping) )?(?:that )?(?:they|he|she|(?:my|the) clients?)(?:'ll| will| should)? ";
const SUBJECT = `(?:(?:${WANT}) ${CLIENT}to |${THEY}|(?:to )?(?:make|help) (?:them|him|her) |(?:${WANT}) (?:them|him|her) |to )?`;
const LEAVE = '(?:leaves?|(?:walks?|go|goes|comes?) (?:away|out|home))';

const FEEL = leadIn(`${SUBJECT}(?:(?:${LEAVE} )?feeling|feels?)`);
/** These lead to a feeling only if one follows: "to be calm", but not "to be on time". */
const BE = leadIn(`${SUBJECT}(?:be|${LEAVE})|(?:${WANT}) (?:them|him|her)|hopefully`);

const isFeeling = (key: string): boolean =>
  QUALITIES.has(key) || VIRTUE_NAMES.has(key) || /^[a-z-]{4,}(?:ed|ful|ous|less)$/.test(key);
const isKnown = (key: string): boolean => isFeeling(key) || DETERMINERS.has(key);

function withoutLeadIn(text: string): string {
  if (FEEL.test(text)) return text.replace(FEEL, '');
  const rest = text.replace(BE, '');
  const opensWithFeeling =
    isFeeling(keyOf(rest.split(' ')[0])) && !/^(?:to|not|never|(?:on|in|at) (?!ease|peace|control|track))/i.test(rest);
  return opensWithFeeling ? rest : text;
}

/** Words an answer to follow "for your client to feel". */
export function phraseFeeling(text: string): string | undefined {
  if (hasSecondClause(text)) return undefined;
  const rest = withoutLeadIn(text);
  const isEnglish = rest !== text || isKnown(keyOf(rest.split(' ')[0]));
  return isEnglish ? toSecondPerson(lowerKnown(rest, isKnown)) : undefined;
}
