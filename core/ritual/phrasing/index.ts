import { isEnglish } from '../languages/tags.js';
import type { Answers } from '../report.js';
import { defaultScript, type Script } from '../script.js';
import { clip, withoutFullStop } from '../text.js';
import { phraseFeeling } from './feeling.js';
import { phraseIntention } from './intention.js';
import { phraseMeeting } from './meeting.js';

const RULES = { meetingType: phraseMeeting, intention: phraseIntention, clientFeeling: phraseFeeling };

/** Each takes its answer's place in a sentence, whatever the quoted words are, so a firm's own lines work too. */
const FRAMES = {
  meetingType: (words: string): string => `your meeting (“${words}”)`,
  intention: (words: string): string => `“${words}”`,
  clientFeeling: (words: string): string => `the way you hope (“${words}”)`,
};

/** Leaves room for a frame within what the closing shows of an answer. */
const QUOTED_LIMIT = 250;
const SEVERAL_SENTENCES = /(?<!\b(?:Mr|Mrs|Ms|Dr|St|vs))[.!] |\?/;

const withoutOuterQuotes = (text: string): string => text.replace(/^["“«] ?([^"“”«»]+?) ?["”»]$/, '$1');

function phrase(slot: keyof Answers, answer: string, { hints }: Pick<Script, 'hints'>): string {
  if (hints[slot].some((hint) => (hint.answer ?? hint.label) === answer)) return answer;
  const typed = withoutOuterQuotes(answer.replace(/\s+/g, ' ').trim());
  const text = clip(withoutFullStop(typed) || typed, QUOTED_LIMIT);
  const isOnePhrase = !SEVERAL_SENTENCES.test(text) && !text.endsWith('…');
  const fitted = isOnePhrase ? RULES[slot](text.replace(/!+$/, '')) : undefined;
  return fitted ?? FRAMES[slot](text.replace(/["“]([^"“”]*)["”]/g, '‘$1’'));
}

/**
 * Fits each answer to its place in an English closing, and never changes a pronoun. An answer that is not known to
 * fit is quoted.
 */
export function phraseNaturally(answers: Answers, script: Pick<Script, 'hints' | 'language'> = defaultScript): Answers {
  if (!isEnglish(script)) return answers;
  return {
    meetingType: phrase('meetingType', answers.meetingType, script),
    intention: phrase('intention', answers.intention, script),
    clientFeeling: phrase('clientFeeling', answers.clientFeeling, script),
  };
}
