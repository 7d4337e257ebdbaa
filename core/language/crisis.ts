// A phrase check for an advisor who speaks of suicide, of harming themselves or another, or of being abused. It is not
// a clinical screen. An advisor's work is full of other people's deaths, so most signs count only for the speaker.
import { english } from './crisis-signs/english.js';
import { french } from './crisis-signs/french.js';
import type { CrisisSigns } from './crisis-signs/signs.js';
import { spanish } from './crisis-signs/spanish.js';
import { phrases, plain, without } from './phrases.js';

/** People in distress write in their own language, whichever the screen is in. */
const LANGUAGES = { en: english, fr: french, es: spanish };
type Language = keyof typeof LANGUAGES;

/** Someone else's words, quoted. */
const QUOTED =
  /(?<!\b(?:i|j'ai) (?:\w+ )?)\b(?:said|says|told me|tells me|wrote|saying|dit|dijo)[,: ]*["«][^"»]{0,300}["»]/;
const CLAUSE_BREAK = / ?(?:[.,;:!?()"]| - | (?:but|though|mais|pero) ) ?/;
const SUBJECT_WITHIN = 80;

const RESPELLINGS: CrisisSigns['respellings'] = [
  [/'/g, ''],
  [/œ/g, 'oe'],
  [/(?<=[a-z])[1!*](?=[a-z])/g, 'i'],
  [/([a-z])\1{2,}/g, '$1'],
  [/\b-\b/g, ' '],
  // A dash or an emoji ends a clause.
  [/[^ -~]+/g, ','],
  ...Object.values(LANGUAGES).flatMap(({ respellings }) => respellings),
];

/** Built on first use, since the extension's worker loads this at every wake. */
const patterns = new Map<string, RegExp>();

function pattern(list: string): RegExp {
  const built = patterns.get(list) ?? new RegExp(phrases(list), 'g');
  patterns.set(list, built);
  return built;
}

const has = (text: string, list: string): boolean => text.search(pattern(list)) >= 0;

/** `matchAll` would copy the pattern, and a copy is compiled anew after each garbage collection. */
function matchesOf(text: string, list: string): RegExpExecArray[] {
  const matches = [];
  for (let match; (match = pattern(list).exec(text));) matches.push(match);
  return matches;
}

/** For each match of the list in a clause, who was last named before it. */
function subjectsOf(
  clause: string,
  list: string,
  { speaker, others }: CrisisSigns,
): ('speaker' | 'other' | 'nobody')[] {
  return matchesOf(clause, list).map(({ index }) => {
    const before = clause.slice(Math.max(0, index - SUBJECT_WITHIN), index);
    const last = matchesOf(before, `(${others})|${speaker}`).at(-1);
    return last ? (last[1] ? 'other' : 'speaker') : 'nobody';
  });
}

function hasSigns(text: string, language: CrisisSigns): boolean {
  return text
    .replace(pattern(language.figuresOfSpeech), '_')
    .split(CLAUSE_BREAK)
    .some(
      (clause) =>
        has(clause, language.ownSigns) ||
        subjectsOf(clause, language.signs, language).some((subject) => subject !== 'other') ||
        (subjectsOf(clause, language.darkWords, language).includes('speaker') &&
          has(text, language.cues) &&
          !has(clause, language.workWords)),
    );
}

/** The languages in which an answer reads as words of crisis. */
export function crisisLanguagesOf(answer: string): Language[] {
  const own = without(QUOTED, plain(answer));
  const respelled = RESPELLINGS.reduce((result, [written, meant]) => result.replace(written, meant), own);
  // Typed text may be held as two bytes a letter, for which V8 would compile every pattern a second time.
  const text = [...respelled].join('');
  return (Object.keys(LANGUAGES) as Language[]).filter((language) => hasSigns(text, LANGUAGES[language]));
}

export const isCrisis = (answer: string): boolean => crisisLanguagesOf(answer).length > 0;

/** The first check compiles the patterns, which takes a few frames. Call this when idle, so that no answer waits. */
export const prepareCrisisCheck = (): void => void isCrisis('one, two');
