// The words that an advisor or a firm chose to include or exclude.
import type { Settings } from '../../settings/settings.js';

export type WordLists = Pick<Settings, 'includeWords' | 'onlyIncluded' | 'excludeWords' | 'excludeTitles'>;
export type Listing = 'included' | 'not-included' | 'excluded-title' | 'excluded-word';

/** Words between single spaces, so that "Stand-Up!" holds "stand up" and "Standupton" does not hold "standup". */
function spacedWords(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    // Scripts written without spaces match character by character.
    .replace(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/gu, ' $& ')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? ` ${words.join(' ')} ` : '';
}

/** A test for what the lists say of a title. */
export function listingBy(lists: WordLists): (title: string) => Listing | undefined {
  const prepare = (phrases: string[]): string[] => phrases.map(spacedWords).filter(Boolean);
  const included = prepare(lists.includeWords);
  const excluded = prepare(lists.excludeWords);
  const wholeTitles = prepare(lists.excludeTitles);
  if (included.length + excluded.length + wholeTitles.length === 0) return () => undefined;

  return (title) => {
    const words = spacedWords(title);
    if (included.some((phrase) => words.includes(phrase))) return 'included';
    if (wholeTitles.includes(words)) return 'excluded-title';
    if (excluded.some((phrase) => words.includes(phrase))) return 'excluded-word';
    return lists.onlyIncluded && included.length > 0 ? 'not-included' : undefined;
  };
}
