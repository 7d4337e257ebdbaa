import { secondsOf, type Plan } from './breathing.js';
import { DEFAULT_ROUNDS, type Pace } from './options.js';
import type { Answers } from './report.js';
import type { Script } from './script.js';
import { capitalise, clip, fill, splitLine, type Values } from './text.js';

/** The placeholders that keep Lydia's words true to the exercise in use. */
export function breathingValues(script: Script, plan: Plan, pace: Pace): Values {
  const { pattern, rounds } = plan;
  const isSpecified = pace === 'full' && pattern === '4-7-8' && rounds === DEFAULT_ROUNDS;
  return {
    ...script.patterns[pattern],
    rounds: fill(rounds > 1 ? script.manyRounds : script.oneRound, { number: script.numbers[rounds - 1] }),
    seconds: isSpecified ? script.defaultSeconds : secondsOf(plan),
  };
}

/** Who the closing speaks of. */
export interface Client {
  name: string;
  isPlural: boolean;
}

/** A stretch of the closing; `isOwn` marks the advisor's own words. */
export interface Span {
  text: string;
  isOwn: boolean;
}

const ENDS_A_SENTENCE = /[.!?…。！？؟]["'”’)]?$/;

/** Weaves answers into a paragraph of the closing, verbatim but for a full stop that would be doubled or stranded. */
export function weave(paragraph: string, script: Script, answers: Answers, client?: Client): Span[] {
  const name = clip(client?.name ?? script.client);
  const values: Values = { client: name, Client: capitalise(name), is: client?.isPlural ? script.are : script.is };
  const pieces = splitLine(paragraph);
  const spans: Span[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) {
      const isStopped = ENDS_A_SENTENCE.test(spans.at(-1)?.text ?? '');
      spans.push({ text: isStopped ? piece.replace(/^\./, '') : piece, isOwn: false });
    } else if (piece in answers) {
      // One full stop after a whole word goes; an ellipsis, or the last stop of "a.m.", stays.
      spans.push({ text: clip(answers[piece as keyof Answers]).replace(/([^.]{2})\.$/, '$1'), isOwn: true });
    } else {
      spans.push({ text: String(values[piece] ?? ''), isOwn: false });
    }
  }
  return spans;
}
