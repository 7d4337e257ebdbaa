/** Words that are sure to be names. The lists only settle doubts: a name that is in neither is still a name. */
import { wordSet } from '../text.js';

/** Seldom a family name, so not Lee, James or Taylor. */
const GIVEN_NAMES = wordSet(`
  aisha alex alice amanda amy ana andrea andy angela ann anna anne barbara ben beth betty bill bob brenda brian carlos
  carmen carol caroline catherine charlotte chris christine christopher cynthia dan dana dave deborah debra diana diane
  donna dorothy ed edward elena elizabeth ellen emily emma eric eva fatima fred gary greg hannah helen ian jack jake jane
  janet jason jeff jeffrey jennifer jessica jill jim joan joe john jonathan jorge jose josé joshua juan judy julia julie
  karen kate katherine kathleen kathy ken kenneth kevin larry laura lauren linda lisa liz lucy luis margaret maria
  maría marie mark martha mary matt matthew megan melissa michael michelle miguel mike nancy nick nicole olivia pam pamela
  pat patricia pedro pete peter priya rachel raj rebecca richard rick rob robert ron ronald ruth sally sam samantha
  sandra sara sarah sharon sofia sophie stephanie stephen steve steven sue susan ted tim timothy tom tony william
  alan andrew anthony arthur beverly bruce carl charles claire daniel david denise dennis diego donald doris douglas
  eleanor evelyn frank george gloria harold henry irene isabel jean jeremy joseph joyce judith keith lois louise marilyn
  nathan nicholas nora patrick paul philip rita roger rosa shirley teresa theresa victor virginia walter wendy`);

/** Never an everyday word, so not Young, Long or Brown. */
const FAMILY_NAMES = wordSet(`
  adams ali allen bailey baker bennett brooks campbell carter chan chang chen clark cohen collins cooper cox cruz davis
  diaz edwards evans fisher flores garcia gonzales gupta harris howard huang hughes james jenkins jones kaplan kelly khan
  kim kumar lee levy lewis li lin liu martin meyer miller mitchell moore morales morgan morris murphy myers nguyen okafor
  ortiz parker patel perry phillips powell reyes rivera roberts rogers ross rossi russell sanders sato schmidt schwartz
  scott shah sharma silva singh smith stewart sullivan tanaka taylor thomas torres tran turner walker wang williams wong
  wright wu yang zhang`);

const FAMILY_NAME_SHAPE =
  /^(?:mc|o'|fitz)\p{L}{3}|\p{L}{3}(?:(?<!per|sea|rea|pri|les|liai|compari)son|ez|sk[iy]|stein|berg|wick|ford|ington|field|mann|ova?|vi[cć]h?|[ei]lli)$|\p{L}{2}[drs]lowe?$/u;

export const isGivenName = (word = ''): boolean => GIVEN_NAMES.has(word.toLowerCase());

export function isFamilyName(word = ''): boolean {
  const key = word.toLowerCase().replace('’', "'");
  return FAMILY_NAMES.has(key) || FAMILY_NAME_SHAPE.test(key);
}
