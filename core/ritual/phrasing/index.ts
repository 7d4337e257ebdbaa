import type { Answers } from '../report.js';
import { clip, withoutFullStop } from '../text.js';
import { phraseFeeling } from './feeling.js';
import { phraseIntention } from './intention.js';
import { phraseMeeting } from './meeting.js';

const SEVERAL_SENTENCES = /(?<!\b(?:Mr|Mrs|Ms|Dr|St|vs))[.!] |\?/;

function apply(rule: (text: string) => string | undefined, answer: string): string {
  if (clip(answer) !== answer) return answer;
  const text = withoutFullStop(answer.replace(/\s+/g, ' ').trim().replace(/!+$/, ''));
  return (SEVERAL_SENTENCES.test(text) ? undefined : rule(text)) ?? answer;
}

/** Fits each answer to its place in the closing, by rules for English. An answer that they are unsure of stays as typed. */
export const phraseNaturally = ({ meetingType, intention, clientFeeling }: Answers): Answers => ({
  meetingType: apply(phraseMeeting, meetingType),
  intention: apply(phraseIntention, intention),
  clientFeeling: apply(phraseFeeling, clientFeeling),
});
