import { clientOf } from '../client-name.js';
import { DESCRIPTIONS, MEETINGS, VERBS } from '../phrasing/vocabulary.js';
import { isFamilyName, isGivenName } from './known.js';

const LONGEST_TITLE = 200;
const BETWEEN_PARTS = /\s[-–—/]\s|[:|()[\]]|\s(?:re|about|for|on|at)\s/i;
const WITH = /(?:^|\s)(?:with|w\/|avec|con)\s/i;

const WORD = "\\p{Lu}(?:['’]\\p{Lu})?\\p{Ll}[\\p{L}'’-]*";
const HONORIFIC = '(?:Mrs?|Ms|Dr|Mme)\\.?';
/** "Dana Harlow", "Dana J. Harlow", "Dana and Lee Harlow", "Mr. and Mrs. Harlow" and "Mrs. Harlow". */
const NAME = new RegExp(
  `^(?:(?:${HONORIFIC}|${WORD}) (?:and|&|et|y) )?(?:${HONORIFIC} (?:${WORD} )?|${WORD} (?:\\p{Lu}\\.? )?)${WORD}$`,
  'u',
);
const FIRMS_NAMED_AFTER_PEOPLE =
  /charles schwab|edward jones|raymond james|morgan stanley|john hancock|merrill lynch|wells fargo|goldman sachs|franklin templeton|rowe price/i;

function isMeetingWord(word: string): boolean {
  const key = word.toLowerCase();
  return [key, key.replace(/s$/, '')].some((form) => [MEETINGS, DESCRIPTIONS, VERBS].some((list) => list.has(form)));
}

/** "Dana Harlow" of "Call Dana Harlow" and of "Dana Harlow annual review". */
function withoutMeetingWords(text: string): string {
  const words = text.trim().split(/\s+/);
  const isKept = (word: string): boolean => !isMeetingWord(word);
  return words.slice(words.findIndex(isKept), words.findLastIndex(isKept) + 1).join(' ');
}

function nameIn(part: string): string | undefined {
  const [before = '', after] = part.split(WITH);
  const name = clientOf(withoutMeetingWords(after ?? before))?.name ?? '';
  const words = name.split(' ');
  if (!NAME.test(name) || /['’]s\b/.test(name) || FIRMS_NAMED_AFTER_PEOPLE.test(name)) return undefined;
  // Two capitalised words may as well be a topic, unless one is known as a name or the meeting is "with" them.
  const isSure =
    after !== undefined ||
    isFamilyName(words.at(-1)) ||
    words.slice(0, -1).some((word) => isGivenName(word) || new RegExp(`^${HONORIFIC}$`).test(word));
  return isSure ? name : undefined;
}

/** The one person or couple that a client meeting's title names, to suggest to the advisor. In doubt, nothing. */
export function clientNameIn(title: string): string | undefined {
  if (title.length > LONGEST_TITLE) return undefined;
  const names = title.split(BETWEEN_PARTS).flatMap((part) => nameIn(part) ?? []);
  return names.length === 1 ? names[0] : undefined;
}
