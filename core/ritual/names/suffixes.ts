import { wordSet } from '../text.js';
import { isGivenName } from './known.js';

/** Those that are nobody's given name, and so are known in any case. Others are told by their shape. */
const CREDENTIALS = wordSet(`
  esq esquire ret retired phd md dds dmd dvm jd llm mba msc bsc mph rn np edd psyd pharmd
  lcsw cpa cfa cfp chfc clu caia cima cpwa ricp aif frm pmp facs facp cdfa crpc crps cebs cfs cim pfs awma apma dpm dpt aprn crna peng`);
const GENERATIONS = wordSet('jr sr ii iii iv 2nd 3rd 4th');
/** Also names, unless they are in capitals. */
const SHORT_CREDENTIALS = wordSet('DO OD EA PE PA MA MS');

const bare = (word: string): string => word.replace(/[.()®™]/g, '');

export const isSuffix = (word: string): boolean =>
  [CREDENTIALS, GENERATIONS].some((list) => list.has(bare(word).toLowerCase()));

/** With no comma before it, shape is not enough: "Jean Pierre ROY" ends in a family name. */
const isSurelyCredential = (word: string, name: string): boolean =>
  /[®™]|^\((?:he|she|they)\/\w+\)$/i.test(word) ||
  CREDENTIALS.has(bare(word).toLowerCase().replace(/\/.*/, '')) ||
  (SHORT_CREDENTIALS.has(bare(word)) && /\p{Ll}/u.test(name));

/** "Dana Harlow CFP®", "Dana Harlow (CPA)" and "Dana Harlow - MD PhD", without the letters. */
export function withoutLastCredentials(person: string): string {
  const words = person.split(' ');
  const lastOfName = words.findLastIndex((word) => !isSurelyCredential(word, person) && !/^[-–—|®™]$/.test(word));
  // "Harlow JD" may be a family name and initials.
  const isFullName = lastOfName > 0 || (lastOfName === 0 && /[®™]/.test(person));
  return isFullName ? words.slice(0, lastOfName + 1).join(' ') : person;
}

/** "DACVIM", "ChSNC", "M.Ed." and "PA-C", but not "DeShawn" or "Mary-Jo". Initials look the same. */
export const looksLikeLetters = (word: string): boolean =>
  /[®™]/.test(word) || (/\p{Lu}{2}|^\p{Lu}\p{L}+\p{Lu}$/u.test(bare(word)) && !isGivenName(word));

/** Whether this, which follows a comma, is all suffixes and credentials. Only after a full name is their shape enough. */
export function isCredentials(text: string, followsFullName: boolean): boolean {
  const words = text.split(/ (?:and|&) |[ /]/).filter(Boolean);
  return words.every((word) => isSuffix(word) || (followsFullName && looksLikeLetters(word)));
}
