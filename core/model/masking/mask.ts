import type { Answers } from '../../ritual/report.js';
import { type Facts, spokenName } from '../facts.js';
import { answersIn, userPrompt } from '../prompt.js';
import type { Variables } from '../protocol/types.js';
import { variablesIn } from '../protocol/variables.js';
import type { MaskedPrompt } from '../writers/writer.js';
import { EVERYDAY, HONORIFIC, JOINERS, NAME_FILLER, TITLE_FILLER } from './common-words.js';
import { matchesAt, secretsOf, type Match, type Secret } from './secret.js';
import { wordsOf, type Word } from './words.js';

/** The most that is sent of one answer. No more of a name or title than this can be in one. */
const MAX_SENT_LENGTH = 600;
/** From this many words on, even a title's ordinary words are the title. */
const TELLING_RUN = 3;

export interface MaskedAnswers {
  answers: Answers;
  variables: Variables;
}

interface Known {
  /** What the whole of it becomes. Without this, the whole is treated as a part is. */
  variable?: { name: string; value: string };
  secrets: Secret[];
  /** It is looked for only in a text that spells one of these words, which keeps a whole agenda quick to check. */
  clues: string[];
  /** Whether these of its words, short of the whole, give it away. */
  isTelling(words: string[]): boolean;
}

const isInitial = (word: string): boolean => /^[a-z]$/.test(word);

const namesSomeone = (words: string[]): boolean =>
  !NAME_FILLER.has(words.at(-1) ?? '') &&
  !NAME_FILLER.has(words[0] ?? '') &&
  (words.length > 1 || !words.every(isInitial));

const isIn = (list: ReadonlySet<string>, word: string): boolean => list.has(word) || list.has(word.replace(/s$/, ''));
const isFiller = (word: string): boolean => isInitial(word) || isIn(TITLE_FILLER, word);
const hangsOpen = (words: string[]): boolean => JOINERS.has(words[0] ?? '') || JOINERS.has(words.at(-1) ?? '');

const tellsTitle = (words: string[]): boolean =>
  !hangsOpen(words) && (words.length >= TELLING_RUN || !words.every(isFiller));

/** A longer number may be an account's. */
const isOrdinary = (word: string): boolean =>
  isFiller(word) || JOINERS.has(word) || isIn(EVERYDAY, word) || /^(?:\d{1,3}|20\d\d)$/.test(word);

/** A week of titles holds most of an advisor's working words, so of these only what may name somebody is masked. */
function otherTitle(title: string): Known[] {
  const isTelling = (words: string[]): boolean => !hangsOpen(words) && !words.every(isOrdinary);
  return known(title, isTelling).map((each) => ({ ...each, clues: each.clues.filter((word) => !isOrdinary(word)) }));
}

const namesAfterHonorifics = (title: string): string[] =>
  title.match(new RegExp(`(?<=${HONORIFIC})\\p{L}+`, 'giu'))?.filter((word) => !NAME_FILLER.has(word.toLowerCase())) ??
  [];

function known(value: string | undefined, isTelling: Known['isTelling'], variable?: Known['variable']): Known[] {
  if (!value?.trim()) return [];
  const secrets = secretsOf(value.slice(0, MAX_SENT_LENGTH));
  return [{ variable, secrets, clues: secrets.flatMap(({ words }) => [...words.values()]), isTelling }];
}

/** Cuts between words, since the start of a name would no longer be recognised. */
function shortened(answer: string): string {
  if (answer.length <= MAX_SENT_LENGTH) return answer;
  const lastWord = wordsOf(answer.slice(0, MAX_SENT_LENGTH)).at(-1);
  return `${answer.slice(0, lastWord?.start || MAX_SENT_LENGTH).trimEnd()}…`;
}

function longestMatch(words: Word[], from: number, all: Known[]): (Match & { of: Known }) | undefined {
  let best: (Match & { of: Known }) | undefined;
  const rank = (match?: Match): number => (match ? match.length + (match.isWhole ? 0.5 : 0) : 0);
  for (const each of all) {
    for (const match of each.secrets.flatMap((secret) => [...matchesAt(words, from, secret)])) {
      if (rank(match) > rank(best) && (match.isWhole || each.isTelling(match.covers))) best = { ...match, of: each };
    }
  }
  return best;
}

/** Masks texts one after another, and gathers what each variable stands for. `taken` are variables already in them. */
function masker(facts: Facts, taken: string[] = []): { mask: (text: string) => string; variables: Variables } {
  const { clientName, meetingTitle = '', otherNames = [], otherTitles = [] } = facts;
  const all = [
    ...known(clientName, namesSomeone, { name: 'client_name', value: spokenName(clientName) }),
    ...known(meetingTitle, tellsTitle, { name: 'meeting_title', value: meetingTitle.trim() }),
    ...[...new Set([...otherNames, ...[meetingTitle, ...otherTitles].flatMap(namesAfterHonorifics)])].flatMap((name) =>
      known(name, namesSomeone),
    ),
    ...[...new Set(otherTitles)].flatMap(otherTitle),
  ];
  const variables: Variables = {};
  const parts: string[] = [];
  const lastTaken = Math.max(0, ...taken.map((name) => Number(/^private_(\d{1,6})$/.exec(name)?.[1] ?? 0)));

  function variableFor({ isWhole, of }: Match & { of: Known }, typed: string): string {
    const whole = isWhole ? of.variable : undefined;
    if (!whole && !parts.includes(typed)) parts.push(typed);
    const { name, value } = whole ?? { name: `private_${lastTaken + parts.indexOf(typed) + 1}`, value: typed };
    variables[name] = value;
    return `$${name}`;
  }

  function mask(text: string): string {
    const words = wordsOf(text);
    const letters = words.map(({ key }) => key).join('');
    const likely = all.filter(({ clues }) => clues.some((clue) => letters.includes(clue.replace(/s$/, ''))));
    let masked = '';
    let copied = 0;
    for (const [index, { start }] of words.entries()) {
      const match = start >= copied && longestMatch(words, index, likely);
      if (!match) continue;
      const end = words[index + match.length - 1]?.end ?? text.length;
      // A letter straight after the variable would become part of its name.
      const gap = /\w/.test(text.charAt(end)) ? ' ' : '';
      masked += text.slice(copied, start) + variableFor(match, text.slice(start, end)) + gap;
      copied = end;
    }
    return masked + text.slice(copied);
  }

  return { mask, variables };
}

export const eachAnswer = (
  { meetingType, intention, clientFeeling }: Answers,
  change: (text: string) => string,
): Answers => ({
  meetingType: change(meetingType),
  intention: change(intention),
  clientFeeling: change(clientFeeling),
});

/**
 * The answers without what is known to be private. The whole name becomes `$client_name` and the whole title `$meeting_title`; a part
 * of either becomes `$private_1` and so on, and stands for what the advisor typed.
 */
export function maskAnswers(answers: Answers, facts: Facts): MaskedAnswers {
  const { mask, variables } = masker(facts);
  return { answers: eachAnswer(answers, (answer) => mask(shortened(answer))), variables };
}

export const OWN_VARIABLE = /(\$(?:client_name|meeting_title|private_\d+)\b)/;

/** Masks more names and titles in a prompt that may be masked already, and leaves its variables as they are. */
export function maskPrompt(user: string, facts: Pick<Facts, 'otherNames' | 'otherTitles'>): MaskedPrompt {
  const { mask, variables } = masker(facts, variablesIn(user));
  const maskAround = (text: string): string =>
    text
      .split(OWN_VARIABLE)
      .map((piece, index) => (index % 2 ? piece : mask(piece)))
      .join('');
  const answers = answersIn(user);
  return { user: answers ? userPrompt(eachAnswer(answers, maskAround)) : maskAround(user), variables };
}
