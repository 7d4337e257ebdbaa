import { secondsOf, type Plan } from './breathing.js';
import { DEFAULT_ROUNDS, type Pace } from './options.js';
import type { Answers } from './report.js';
import type { Script } from './script.js';
import { capitalise, clip, fill, withoutFullStop, type Values } from './text.js';

/** The placeholders that keep Lydia's words true to the exercise in use. */
export function breathingValues(script: Script, plan: Plan, pace: Pace): Values {
  const { pattern, rounds } = plan;
  const isSpecified = pace === 'full' && pattern === '4-7-8' && rounds === DEFAULT_ROUNDS;
  return {
    ...script.patterns[pattern],
    rounds: script.rounds[rounds - 1],
    seconds: isSpecified ? script.defaultSeconds : secondsOf(plan),
  };
}

/** Who the closing speaks of. */
export interface Client {
  name: string;
  isPlural: boolean;
}

/** The placeholders for the client, who without a name is "your client". */
export function clientValues(script: Script, client?: Client): Values {
  const name = clip(client?.name ?? script.client);
  return { client: name, Client: capitalise(name), is: client?.isPlural ? script.are : script.is };
}

/** Splits a paragraph of the closing at the answers. The odd items are the advisor's own words. */
export function weave(paragraph: string, answers: Answers, values: Values): string[] {
  let own = '';
  return paragraph.split(/\{(meetingType|intention|clientFeeling)\}/).map((piece, index) => {
    if (index % 2) return (own = withoutFullStop(clip(answers[piece as keyof Answers])));
    // An answer that ends its own sentence needs no full stop after it.
    return fill(/[.!?…。！？]”?$/.test(own) ? piece.replace(/^\./, '') : piece, values);
  });
}
