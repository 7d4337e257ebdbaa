import { isGivenName } from './known.js';
import { isCredentials, isSuffix, looksLikeLetters, withoutLastCredentials } from './suffixes.js';

const AND = /( (?:and|&|\+|und|et) )/i;
const PARTICLES = /^(?:(?:van|von|de|del|della|der|den|di|da|dos|du|la|le|los|st\.?|ter|al|el|bin) )+/i;
const TITLE_OR_INITIAL = /^(?:mrs?|ms|dr|prof|rev|\p{L})\.?$/iu;
const ROLE =
  /\b(?:president|director|partner|founder|owner|manager|officer|chair\w*|attorney|executor|executrix|widow(?:er)?|deceased|spouse|wife|husband|family|at|of)\b/i;

const wordsOf = (text: string): string[] => text.replace(PARTICLES, '').split(' ');
const peopleIn = (text: string): string[] => text.split(AND).filter((part) => !AND.test(part));
const hasLowerCase = (text: string): boolean => /\p{Ll}/u.test(text);

/** Drops ", Jr.", ", CFA" and " CFP®" wherever they stand, as nobody says them aloud. */
export function withoutCredentials(name: string): string {
  const [first = '', ...rest] = name.split(/ ?, ?/);
  const joined = rest.reduce((kept, part) => {
    // In a name typed in capitals, every word looks like a credential.
    const isFullName = wordsOf(kept).filter((word) => !isSuffix(word)).length > 1 && hasLowerCase(kept);
    if (isCredentials(part, isFullName)) return kept;
    // "Dana Harlow, MD and Lee Harlow"
    const [opening = '', ...others] = part.split(AND);
    return isCredentials(opening, isFullName) ? kept + others.join('') : `${kept}, ${part}`;
  }, first);
  return joined
    .split(AND)
    .map((part) => (AND.test(part) ? part : withoutLastCredentials(part)))
    .join('');
}

/** Whether "family, given" is surely that, and not a list of people or a name and a job. */
function isFamilyFirst(family: string, given: string): boolean {
  const [familyWords, people] = [wordsOf(family), peopleIn(given).map((person) => person.split(' '))];
  const givenWords = people.flat();
  if (AND.test(family) || ROLE.test(given) || (hasLowerCase(family) && givenWords.some(looksLikeLetters))) return false;
  // "Garcia Lopez, Maria", but not "Dana Harlow, Realtor" or "Ngozi Okafor, Dana Harlow".
  const isSurelyGiven = (word: string): boolean => isGivenName(word) || TITLE_OR_INITIAL.test(word);
  if (familyWords.length > 1) return !familyWords.some(isSurelyGiven) && givenWords.every(isSurelyGiven);
  if (people.length === 1) return true;
  // "Dana, Lee and Sam" are three people, and in "Harlow, Dana and Lee Fenwick" the last has a family name.
  const [lastName, ...middleNames] = people.at(-1) ?? [];
  return !isGivenName(family) && middleNames.slice(TITLE_OR_INITIAL.test(lastName ?? '') ? 1 : 0).every(isSurelyGiven);
}

const withoutLastSuffix = (text: string): string =>
  text.replace(/ (\S+)$/, (whole, word: string) => (isSuffix(word) ? '' : whole));

/** "Harlow, Dana & Lee", as CRMs list people, in speaking order. When unsure, it is left as typed. */
export function inSpeakingOrder(name: string): string {
  const people = peopleIn(name);
  // "Harlow, Dana & Fenwick, Lee"
  if (people.length > 1 && people.every((person) => person.includes(','))) {
    return name.split(AND).map(inSpeakingOrder).join('');
  }
  const [family, given, more] = name.split(', ').map(withoutLastSuffix);
  return family && given && !more && isFamilyFirst(family, given) ? `${given} ${family}` : name;
}

/** Whether a name in speaking order is several people's. */
export function namesSeveral(name: string): boolean {
  const [first = '', ...rest] = name.split(', ');
  const others = rest.filter((part) => !ROLE.test(part) && !part.split(' ').every(looksLikeLetters));
  const isJoined = [first, ...others].some((part) => AND.test(part) || /\p{L}[&+/]\p{L}/u.test(part));
  const isList = isGivenName(first)
    ? others.length > 1
    : first.includes(' ') && others.some((part) => part.includes(' '));
  return isJoined || isList;
}
