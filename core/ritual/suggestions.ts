import { plain } from '../language/phrases.js';
import { isEnglish } from './languages/tags.js';
import type { HintsForType, Translation } from './languages/translation.js';
import type { Hint, Script } from './script.js';
import { isBlank } from './text.js';

export const answerOf = ({ label, answer = label }: Hint): string => answer;

/** Of hints that give the same answer, the first. */
export const withoutRepeats = (hints: Hint[]): Hint[] =>
  hints.filter((hint, index) => hints.findIndex((other) => answerOf(other) === answerOf(hint)) === index);

/** The host's suggestions for a question, without blanks, repeats, or what the script already offers. */
export function suggestionsFrom(texts: readonly (string | null | undefined)[], scripted: Hint[]): Hint[] {
  const seen = new Set(scripted.flatMap(({ label, answer = label }) => [label.toLowerCase(), answer.toLowerCase()]));
  return texts.flatMap((text) => {
    const label = text?.trim() ?? '';
    if (isBlank(label) || seen.has(label.toLowerCase())) return [];
    seen.add(label.toLowerCase());
    return { label };
  });
}

const ENGLISH_HINTS_BY_TYPE: HintsForType[] = [
  {
    type: /\b(?:difficult|tough|hard|sensitive|emotional|upset|angry|complaint|bad news|bereave\w*|griev\w*|grief|widow\w*|died|death(?! benefit)|passed away|divorce|illness|diagnosis)\b/i,
    intention: ['to stay steady', 'to leave room for silence', 'to listen before I respond'],
    clientFeeling: ['heard', 'supported', 'less alone', 'safe'],
  },
  {
    type: /\b(?:first(?! quarter)|initial|intro\w*|discovery|prospect\w*|onboarding|new client|referral)\b/i,
    intention: ['to be curious', 'to listen more than I speak', 'to be myself'],
    clientFeeling: ['welcome', 'at ease', 'understood', 'unhurried'],
  },
  {
    type: /\b(?:reviews?|check[- ]?(?:in|up)|catch[- ]?up|annual|quarterly)\b/i,
    intention: ['to listen with fresh ears', 'to slow down', 'to ask better questions'],
    clientFeeling: ['reassured', 'clear', 'cared for', 'more confident'],
  },
  {
    type: /\b(?:plan|planning|strategy|retirement|estate|tax|rollover|goals?)\b/i,
    intention: ['to keep it simple', 'to go at their pace', 'to stay curious'],
    clientFeeling: ['clear', 'in control', 'hopeful', 'less anxious'],
  },
];

/** The script's hints, with those for the intention and the feeling suited to the meeting. A firm's own hints stay. */
export function hintsForMeeting(meetingType: string, script: Translation): Script['hints'] {
  const { hints, firmHints, hintsByType = isEnglish(script) ? ENGLISH_HINTS_BY_TYPE : [] } = script;
  const suited = hintsByType.find(({ type }) => type.test(plain(meetingType)));
  const hintsFor = (question: 'intention' | 'clientFeeling'): Hint[] =>
    suited && !firmHints?.includes(question) ? suited[question].map((label) => ({ label })) : hints[question];
  return { ...hints, intention: hintsFor('intention'), clientFeeling: hintsFor('clientFeeling') };
}
