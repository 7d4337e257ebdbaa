// A check for an advisor who speaks of suicide, of harming themselves or another, or of being abused. It is not a
// clinical screen. Plain statements are listed, so that they always count, and a score finds other wordings. An advisor's
// work is full of other people's deaths, so most signs count only for the speaker.
import { crisisScore } from './crisis-score.js';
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
/** Odds of nearly three to one, since far more answers are ordinary than in the training. */
const STOPS_FROM = 1;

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

/** The speaker's own words, in the one spelling that the signs and the score read. */
export function ownWords(answer: string): string {
  const own = without(QUOTED, plain(answer));
  const respelled = RESPELLINGS.reduce((result, [written, meant]) => result.replace(written, meant), own);
  // Typed text may be held as two bytes a letter, for which V8 would compile every pattern a second time.
  return [...respelled].join('');
}

export const withoutFiguresOfSpeech = (words: string, language: Language): string =>
  words.replace(pattern(LANGUAGES[language].figuresOfSpeech), '_');

export const isScored = (text: string, language: Language): boolean => has(text, LANGUAGES[language].wordsToScore);

/** The languages whose signs an answer has, or else the one in which it scores most like a crisis, if any. */
export function crisisLanguagesOf(answer: string): Language[] {
  const words = ownWords(answer);
  const readings = (Object.keys(LANGUAGES) as Language[]).map((language) => {
    const text = withoutFiguresOfSpeech(words, language);
    if (hasSigns(text, LANGUAGES[language])) return { language, score: Infinity };
    return { language, score: isScored(text, language) ? crisisScore(text, language) : 0 };
  });
  const highest = Math.max(...readings.map(({ score }) => score));
  return readings.filter(({ score }) => score >= STOPS_FROM && score === highest).map(({ language }) => language);
}

export const isCrisis = (answer: string): boolean => crisisLanguagesOf(answer).length > 0;

/** The first two checks compile the patterns, which takes a few frames. Call this when idle, so that no answer waits. */
export const prepareCrisisCheck = (): void => ['one, two', 'life, vie, vida'].forEach(isCrisis);
