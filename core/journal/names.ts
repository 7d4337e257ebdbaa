// What is said of one client must never be shown before a meeting with another.
import type { Meeting } from '../calendar/types.js';
import { EVERYDAY, JOINERS, NAME_FILLER, TITLE_FILLER } from '../model/masking/common-words.js';
import { possibleNamesIn } from '../model/masking/typed-names.js';
import { spellingsOf, wordsOf } from '../model/masking/words.js';
import { isFamilyName, isGivenName } from '../ritual/names/known.js';
import { inSpeakingOrder, withoutCredentials } from '../ritual/names/order.js';

const HINTS_SHOWN = 3;

type Named = Pick<Meeting, 'title' | 'suggestedClient'>;

const keysOf = (text: string): string[] => wordsOf(text.toLowerCase()).map(({ key }) => key);

/** The same for one person, whatever the case, accents, spacing or "Last, First" order. Empty if it is no name. */
export function personKey(name: string): string {
  const tidy = name.trim().replace(/\s+/g, ' ').replace(/ ?, ?/g, ', ');
  return keysOf(inSpeakingOrder(withoutCredentials(tidy))).join('');
}

/** The words that name somebody: those of a client's name, and those of a title that are not everyday ones. */
export function nameWords(meetings: Named[], clientName = ''): Set<string> {
  const wordsIn = (texts: string[]): string[] => [...new Set(texts)].flatMap(spellingsOf).flatMap(keysOf);
  const ofNames = wordsIn([clientName, ...meetings.map(({ suggestedClient = '' }) => suggestedClient)]);
  const ofTitles = wordsIn(meetings.map(({ title }) => title));
  const words = [...ofNames, ...ofTitles.filter((word) => !EVERYDAY.has(word) && !TITLE_FILLER.has(word))];
  return new Set(words.filter((word) => !/^(?:[a-z]|\d+)$/.test(word) && !NAME_FILLER.has(word) && !JOINERS.has(word)));
}

/** In doubt it says yes, which costs only a hint. */
export function holdsName(intention: string, names: Set<string>): boolean {
  const isKnown = (key: string): boolean =>
    names.has(key) || names.has(key.replace(/s$/, '')) || isGivenName(key) || isFamilyName(key);
  if (keysOf(intention).some(isKnown)) return true;
  // Where every letter is a capital, only an unusual word shows a name.
  if (intention === intention.toUpperCase()) return possibleNamesIn(intention.toLowerCase()).length > 0;
  return possibleNamesIn(intention).some((name) => name !== name.toLowerCase());
}

/** The first few of these intentions that may be offered before any meeting. */
export function hintsForAnyone(intentions: string[], agenda: Named[]): string[] {
  if (intentions.length === 0) return [];
  const names = nameWords(agenda);
  return intentions.filter((intention) => !holdsName(intention, names)).slice(0, HINTS_SHOWN);
}
