import type { Settings } from '../settings/settings.js';
import type { KnownMeeting } from './entry.js';
import { fingerprint } from './fingerprint.js';

export interface AgendaMeeting extends KnownMeeting {
  /** Why it is not a client meeting: the advisor marked it, or its title says so. */
  skipped?: 'marked' | 'title';
  /** Lunch and its like: time set aside, during which no screen is shared. */
  isBreak?: boolean;
  practice?: true;
}

type TitleRules = Pick<Settings, 'includeWords' | 'onlyIncluded' | 'excludeWords' | 'excludeTitles'>;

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

/** What is stored for "Not a client meeting": it covers the whole series. */
export const seriesMarks = ({ series }: KnownMeeting): string[] => series.map((name) => fingerprint(`series ${name}`));

/** Says of each meeting whether it is one to warm up for. */
export function classify(meetings: KnownMeeting[], rules: TitleRules, marks: string[]): AgendaMeeting[] {
  const prepare = (phrases: string[]): string[] => phrases.map(spacedWords).filter(Boolean);
  const included = prepare(rules.includeWords);
  const excluded = prepare(rules.excludeWords);
  const wholeTitles = prepare(rules.excludeTitles);

  const skippedByTitle = (title: string): boolean => {
    if (included.some((phrase) => title.includes(phrase))) return false;
    if (rules.onlyIncluded && included.length > 0) return true;
    return wholeTitles.includes(title) || excluded.some((phrase) => title.includes(phrase));
  };
  return meetings.map((meeting) => {
    if (marks.length > 0 && seriesMarks(meeting).some((mark) => marks.includes(mark)))
      return { ...meeting, skipped: 'marked' };
    const title = spacedWords(meeting.title);
    return skippedByTitle(title) ? { ...meeting, skipped: 'title', isBreak: wholeTitles.includes(title) } : meeting;
  });
}
