import { anyOf } from '../../language/phrases.js';
import type { Variables } from '../protocol/types.js';

export interface ReviewRules {
  /** The whole list: it replaces `STOCK_PHRASES`. */
  prohibitedPhrases?: readonly string[];
  sentences?: { min: number; max: number };
  /** Refuses emphasis too. */
  proseOnly?: boolean;
}

export const DEFAULT_SENTENCES = { min: 2, max: 4 };

export const STOCK_PHRASES = [
  'I hear you',
  'I understand how you feel',
  'That must be hard',
  "That's totally normal",
  "I'm just an AI",
];

/** A body, read once for every check. */
export interface Draft {
  /** As the model wrote it. */
  body: string;
  variables: Variables;
  /** What would be read, in plain lower case, without emphasis. */
  prose: string;
  sentences: string[];
}

/** Returns what it objects to, or nothing. */
export type Check = (draft: Draft, rules: ReviewRules) => string | undefined;

/** The words that the pattern finds, quoted for a reason's message. */
export function quote(pattern: RegExp, text: string): string | undefined {
  const found = pattern.exec(text)?.[0];
  return found && `"${found.replace(/^[\s,;:.—–-]+/, '')}"`;
}

export const firstIn = (sentences: string[], find: (sentence: string) => string | undefined): string | undefined =>
  sentences.map(find).find(Boolean);

const OCCASION = anyOf(
  'review, meeting, conversation, discussion, session, call, check-in, talk, consultation, appointment',
);
/** Where a body only names the meeting: "a Roth conversion meeting", "to talk about life insurance". */
export const SUBJECT = new RegExp(
  `\\b(?:an?|this|that|the|your|their|today's) (?:(?!(?:is|are|in|at|to|for|of|before|after|will|would|buy|sell|more) )[\\w()'-]+ ){1,4}${OCCASION}\\b` +
    `|\\b(?:${OCCASION} (?:about|on|of|around)|to (?:discuss|review|go over|talk through))(?: (?!(?:is|are|will|would|can|should|and|with|that|so)\\b)[\\w()'-]+){1,4}`,
);
