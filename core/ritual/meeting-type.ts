import { plain } from '../language/phrases.js';
import { isEnglish } from './languages/tags.js';
import type { Translation } from './languages/translation.js';
import { articleFor } from './phrasing/article.js';
import type { Hint } from './script.js';

// A closed list, with no word that is a common name, so that nothing of the client can come through.
const SUBJECT =
  '(?:semi-?annual|annual|quarterly|mid-year|year-end|first|initial|introductory|intro|discovery|onboarding|' +
  'follow-up|prospect|portfolio|investment|account|performance|financial|planning|plan|retirement|(?<!real )estate|' +
  'tax|insurance|beneficiary|rollover|strategy)';
const TYPE = new RegExp(
  `(?<= )(?:(?:${SUBJECT} )*(?:review|check-in|consultation)|(?:${SUBJECT} )+(?:meeting|call|session))(?= )`,
);
/** These name a meeting with no noun after them. */
const BARE_TYPE = new RegExp(`(?<= )(?:(?:${SUBJECT} )*planning|discovery|onboarding|intro)(?= )`);

/** In lower case, with a space on each side of each word. A hyphen stays only inside the words that have one. */
const spaced = (text: string): string =>
  ` ${text} `
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .replace(/(?<= )(?:semi annual|mid year|year end|follow up|check in)(?= )/g, (words) => words.replace(' ', '-'));

function commonTypeIn(words: string): Hint | undefined {
  const bare = BARE_TYPE.exec(words)?.[0];
  const label = TYPE.exec(words)?.[0] ?? (bare && `${bare} ${bare.endsWith('planning') ? 'session' : 'meeting'}`);
  return label ? { label, answer: `${articleFor(label) ?? 'a'} ${label}` } : undefined;
}

/** The kind of meeting that a title names: one of the script's hints, or a common kind in its language. */
export function meetingTypeIn(title: string, script: Translation): Hint | undefined {
  const { hints, titleKinds } = script;
  const words = spaced(title);
  const scripted = hints.meetingType.filter(({ label }) => spaced(label).trim() && words.includes(spaced(label)));
  const common = isEnglish(script) ? commonTypeIn(words) : titleKinds?.find(([kind]) => kind.test(plain(title)))?.[1];
  // The longest says most, and of two alike the script's comes first.
  return [...scripted, ...(common ? [common] : [])].sort((a, b) => b.label.length - a.label.length)[0];
}
