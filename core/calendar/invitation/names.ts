// People's names in titles and invitations.
import { domainOf, isDirectoryPath } from './domains.js';
import type { Invitee, People } from './people.js';

const LONGEST_NAME = 60;
const NAME = /^\p{L}[\p{L}\p{M}'’-]*\.?(?: (?:&|\p{L}[\p{L}\p{M}'’-]*\.?)){1,4}$/u;
/** Where booking tools put the names in a title. Each group is the client or the advisor. */
const BOOKED_TITLES = [
  // "Ada Okafor and Dana Ellis", perhaps after "30 Minute Meeting between".
  /^(?:.*\s(?:between|entre)\s)?(.+)\s(?:and|et|y|<>)\s(.+?)(?::.*|\s-\s.*)?$/i,
  // "Ada Okafor: Annual Review (Dana Ellis)".
  /^([^:]+): .*\((.+)\)$/,
  // "Annual Review (Ada Okafor)", and "Annual Review with Ada Okafor".
  /\(([^()]+)\)$/,
  /\s(?:with|avec|con)\s(.+)$/i,
];
/** A footer's own line for the person who booked. */
const BOOKER =
  /(?:^|\n|>)(?:(?:customer |invitee )?name ?:|booked by:?|réservé par|reservad[oa] por)(?:\s|<[^<>]{0,20}>){1,9}([^\n<]+)/i;
const NOT_A_PERSON =
  /\b(?:meeting|review|call|session|zoom|teams|video|phone|office|person|minutes?|plan|planning|advis[oe]r|team|client)\b/i;

/** In lower case and without accents, which people leave off as often as not. */
export const foldAccents = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\ufe0f/g, '')
    .toLowerCase();

const wordsOf = (text: string): string[] => foldAccents(text).match(/\p{L}{2,}/gu) ?? [];

const namesOf = (people: Invitee[]): Set<string> =>
  new Set(
    people.flatMap(({ name = '', address }) =>
      [name, isDirectoryPath(address) ? '' : address].flatMap((text) => wordsOf(text.replace(/@.*/, ''))),
    ),
  );

/** How many words of a title name the firm's own people. Zero unless a colleague is among them. */
export function colleaguesIn(title: string, { owners, colleagues }: People): number {
  const words = wordsOf(title);
  const count = (names: Set<string>): number => words.filter((word) => names.has(word)).length;
  return count(namesOf(colleagues)) && count(namesOf([...owners, ...colleagues]));
}

/**
 * How many words of a title name the outsiders' firm, as "Northpeak" does for brad@northpeakfunds.example. Their own
 * names do not count, since a client may work at a fund house.
 */
export function providersIn(title: string, { outsiders }: People): number {
  const isFirm = (word: string): boolean =>
    word.length > 2 && outsiders.some(({ address }) => domainOf(address).startsWith(word));
  return wordsOf(title).filter(isFirm).length;
}

/** A full name in speaking order. An address or a mailbox's name is none. */
function fullName(text = ''): string | undefined {
  if (text.length > LONGEST_NAME) return undefined;
  const name = text
    .replace(/\(.*\)|^['"]|['"]$/g, '')
    .replace(/,\s*(?:[JS]r|Esq|Ph\.?D|[A-Z]{2,4})\b.*/, '')
    .replace(/^([^,]+),([^,]+)$/, '$2 $1')
    .replace(/\s+/g, ' ')
    .trim();
  return NAME.test(name) ? name : undefined;
}

/** A person's first and last name, from their name or else from an address such as dana.ellis@. Empty if unknown. */
export function nameWords({ name, address }: Invitee): string[] {
  const words = wordsOf(fullName(name) ?? /^[a-z]+[._][a-z]+(?=@)/.exec(address)?.[0] ?? '');
  return words.length > 1 ? [...words.slice(0, 1), ...words.slice(-1)] : [];
}

/** One outsider's name, or those of two who share a surname. Any other two may be a client and her lawyer. */
export function clientAmong(outsiders: Invitee[]): string | undefined {
  if (outsiders.length > 2) return undefined;
  const [one, other] = outsiders.map(({ name }) => fullName(name));
  if (outsiders.length === 1 || !one) return one;
  const surnameAt = one.lastIndexOf(' ');
  if (!other?.endsWith(one.slice(surnameAt))) return undefined;
  return one === other ? one : `${one.slice(0, surnameAt)} and ${other}`;
}

/** Who booked: the name in a booking tool's footer, or the one in its title that is not the advisor's. */
export function clientInBooking(
  title: string,
  footer: string,
  people: People,
  ownerNames: string[],
): string | undefined {
  const ownWords = new Set([...namesOf([...people.owners, ...people.colleagues]), ...ownerNames.flatMap(wordsOf)]);
  // A client may share one name with the advisor, which shows only when the advisor's whole name is known.
  const isOwn = (name: string): boolean =>
    ownerNames.length > 0
      ? wordsOf(name).every((word) => ownWords.has(word)) ||
        ownerNames.includes(nameWords({ name, address: '' }).join(' '))
      : wordsOf(name).some((word) => ownWords.has(word));
  const inTitle = title.length > 3 * LONGEST_NAME ? [] : BOOKED_TITLES.map((form) => form.exec(title));
  for (const match of [BOOKER.exec(footer), ...inTitle]) {
    const guests = match?.slice(1).filter((side) => !isOwn(side)) ?? [];
    const name = guests.length === 1 ? fullName(guests[0]) : undefined;
    if (name && !NOT_A_PERSON.test(name)) return name;
  }
  return undefined;
}
