import { articleFor } from './article.js';
import { hasOwnPronoun, keyOf, leadIn } from './patterns.js';
import { CLAUSE_WORDS, DESCRIPTIONS, MEETINGS, PROPER_KINDS } from './vocabulary.js';

const LEAD_IN = leadIn(
  "(?:(?:I'm|I am|we're|we are) )?(?:(?:heading|going|walking) into|having|doing)|" +
    "(?:it's|it is|this is)(?: going to be| just)?|(?:I|we)(?:'ve got| have)|(?:I'm|I am)(?= meeting with )|just(?= an? )",
);
const DETERMINER = /^(?:an?|the|their|his|her|another) /i;
/** Where the kind of meeting ends and its details begin. */
const DETAILS = / (?:with|for|about|regarding|(?<!(?:end|one) )(?:on|of)) /i;
const TWO_WORD_KINDS = /\b(?:(?:follow|catch|check|wrap) up|check in|touch base|kick off|sit down|one on one)$/i;
/** "RMD", "Q3", "401(k)", "11am". */
const ABBREVIATION = /^(?:[A-Z]{2,4}|[A-Z]?\d[\w():-]*)$/;
const LONGEST_DETAILS = 6;

const isCommon = (word: string): boolean => DESCRIPTIONS.has(keyOf(word)) || MEETINGS.has(keyOf(word));
const isKnown = (word: string): boolean => isCommon(word) || PROPER_KINDS.has(keyOf(word)) || ABBREVIATION.test(word);
const isPlainWord = (word: string): boolean =>
  /^[\p{L}\d][\p{L}\d'’.&-]*$/u.test(word) && !CLAUSE_WORDS.has(keyOf(word));

/** "annual review" with its article. After an article of the advisor's own, any plain word may describe the meeting. */
function phraseKind(text: string): string | undefined {
  const determiner = DETERMINER.exec(text)?.[0].toLowerCase() ?? '';
  const words = text.slice(determiner.length).split(' ');
  const last = keyOf(words.at(-1));
  const isMeeting = MEETINGS.has(last) || TWO_WORD_KINDS.test(text) || (last === 'one' && words.length > 1);
  if (!isMeeting) return undefined;
  const isDescribed = (word: string): boolean => isKnown(word) || (determiner !== '' && isPlainWord(word));
  if (!words.slice(0, -1).every(isDescribed) || (determiner !== '' && words.length > 4)) return undefined;

  const kind = words
    .map((word) => (isCommon(word) && !PROPER_KINDS.has(keyOf(word)) ? word.toLowerCase() : word))
    .join(' ');
  const article = /^(?:an? )?$/.test(determiner) ? articleFor(kind) : determiner.trim();
  return article && `${article} ${kind}`;
}

/** Words an answer to follow "You're heading into", if it is a kind of meeting with at most a few plain details. */
export function phraseMeeting(text: string): string | undefined {
  const rest = text.replace(LEAD_IN, '');
  const end = DETAILS.exec(rest)?.index ?? rest.length;
  const [preposition, ...details] = rest.slice(end).split(' ').filter(Boolean);
  if (hasOwnPronoun(rest) || details.length > LONGEST_DETAILS || !details.every(isPlainWord)) return undefined;
  const kind = phraseKind(rest.slice(0, end));
  return kind && (preposition ? [kind, preposition.toLowerCase(), ...details].join(' ') : kind);
}
