// A check for an advisor who speaks of suicide, of harming themselves or another, or of being abused. It is not a
// clinical screen. Plain statements are listed, and count whatever their score. The score finds other wordings. An
// advisor's work is full of other people's deaths, so most signs count only for the speaker.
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
const SENTENCE_BREAK = /[.!?] /;
/** Clients' names are checked too, and the score would find "hurt" in Hurtado. */
const FULL_NAME = /^\p{Lu}\p{Ll}\S*(?: (?:\p{Lu}\S*|and|&|et|y|de)){1,6}$/u;
const SUBJECT_WITHIN = 80;
/** A little over even odds, since far more answers are ordinary than in the training. */
const STOPS_FROM = 0.25;
/** A sentence needs more, since the rest of its answer may explain it. */
const SENTENCE_STOPS_FROM = 1.25;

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

/** `matchAll` would copy the pattern, and a copy is compiled anew after each garbage collection. */
function matchesOf(text: string, list: string): RegExpExecArray[] {
  const matches = [];
  for (let match; (match = pattern(list).exec(text));) matches.push(match);
  return matches;
}

/** Whether the last person named before this place in a clause is somebody else. */
function isAboutAnother(clause: string, index: number, { speaker, others }: CrisisSigns): boolean {
  const before = clause.slice(Math.max(0, index - SUBJECT_WITHIN), index);
  return Boolean(matchesOf(before, `(${others})|${speaker}`).at(-1)?.[1]);
}

function hasSigns(words: string, language: CrisisSigns): boolean {
  return words
    .replace(pattern(language.figuresOfSpeech), '_')
    .split(CLAUSE_BREAK)
    .some(
      (clause) =>
        matchesOf(clause, language.ownSigns).length > 0 ||
        matchesOf(clause, language.signs).some(({ index }) => !isAboutAnother(clause, index, language)),
    );
}

/** The speaker's own words, in the one spelling that the signs and the score read. */
export function ownWords(answer: string): string {
  const own = without(QUOTED, plain(answer));
  const respelled = RESPELLINGS.reduce((result, [written, meant]) => result.replace(written, meant), own);
  // Typed text may be held as two bytes a letter, for which V8 would compile every pattern a second time.
  return [...respelled].join('');
}

/** Each sentence is also scored alone, so that ordinary ones around it cannot outweigh it. */
const scoresHigh = (words: string): boolean =>
  crisisScore(words) >= STOPS_FROM ||
  words.split(SENTENCE_BREAK).some((part) => crisisScore(part) >= SENTENCE_STOPS_FROM);

/** The languages whose signs an answer has. If only its score shows a crisis, those that it reads most like. */
export function crisisLanguagesOf(answer: string): Language[] {
  const words = ownWords(answer);
  const all = Object.keys(LANGUAGES) as Language[];
  const withSigns = all.filter((language) => hasSigns(words, LANGUAGES[language]));
  if (withSigns.length > 0 || FULL_NAME.test(answer.trim()) || !scoresHigh(words)) return withSigns;
  const counts = all.map((language) => matchesOf(words, LANGUAGES[language].commonWords).length);
  return all.filter((_, index) => counts[index] === Math.max(...counts));
}

export const isCrisis = (answer: string): boolean => crisisLanguagesOf(answer).length > 0;

/** The first two checks compile the patterns, which takes a few frames. Call this when idle, so that no answer waits. */
export const prepareCrisisCheck = (): void => ['one, two', 'three'].forEach(isCrisis);
