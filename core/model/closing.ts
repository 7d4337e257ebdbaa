import { isCrisis } from '../language/crisis.js';
import { messageOf } from '../faults.js';
import type { Answers } from '../ritual/report.js';
import { SECOND } from '../time.js';
import { factHandlers, type Facts } from './facts.js';
import { maskAnswers } from './masking/mask.js';
import { maskTypedNames } from './masking/typed-names.js';
import { systemPrompt, userPrompt, type WritingRules } from './prompt.js';
import type { Gate, TraceEvent, Variables } from './protocol/types.js';
import { variablesIn } from './protocol/variables.js';
import { readReply } from './read-reply.js';
import { reviewClosing, type ReviewOptions, type ReviewReason, unframed } from './review/review.js';
import { timeLimit, type TimeLimit, within } from '../network/time-limit.js';
import { type MaskedPrompt, type Prompt, type Writer, WriterError } from './writers/writer.js';

export interface ClosingRequest {
  writer: Writer;
  answers: Answers;
  facts?: Facts;
  /** A firm's voice and limits, in place of Lydia's. */
  rules?: WritingRules & Pick<ReviewOptions, 'order'> & { gate?: Gate };
  signal?: AbortSignal;
  onTrace?: (event: TraceEvent) => void;
}

export type RefusalReason = ReviewReason | 'crisis' | 'aborted' | 'writer-failed' | 'malformed' | 'empty';

/** An accepted body is Markdown with its `$variables` still in it. A refusal's message is not for the ritual. */
export type Verdict =
  { accepted: true; body: string; variables: Variables } | { accepted: false; reason: RefusalReason; message: string };

export interface Closing {
  verdict: Verdict;
  /** What the writer threw, if it failed. */
  error?: Error;
  /** As it was sent, masked. Absent if nothing was. */
  prompt?: Prompt;
  /** As much as arrived. */
  reply: string;
  /** Up to the verdict. An action that the body does not need may end later, and only `onTrace` hears of it. */
  trace: TraceEvent[];
}

/** Longer than the built-in writers' own limit, so that theirs names the cause. */
export const CLOSING_TIME_LIMIT = 45 * SECOND;

const refused = (reason: RefusalReason, message: string): Verdict => ({ accepted: false, reason, message });

const pick = (variables: Variables, wanted: (name: string, value: string) => boolean): Variables =>
  Object.fromEntries(Object.entries(variables).filter(([name, value]) => wanted(name, value)));

/** Pieces of one thought are joined, so that the trace does not depend on how the reply was split. */
function addTo(trace: TraceEvent[], event: TraceEvent): void {
  const last = trace.at(-1);
  if (last?.kind === 'thought' && event.kind === 'thought')
    trace.splice(-1, 1, { ...last, text: last.text + event.text });
  else trace.push(event);
}

async function decide(request: ClosingRequest, limit: TimeLimit, record: Omit<Closing, 'verdict'>): Promise<Verdict> {
  const { writer, answers, facts = {}, rules = {}, signal } = request;
  if ([answers.meetingType, answers.intention, answers.clientFeeling].some(isCrisis)) {
    return refused('crisis', 'Nothing was sent.');
  }
  limit.signal.throwIfAborted();

  const masked = maskTypedNames(maskAnswers(answers, facts));
  const builtIn = factHandlers(facts);
  const handlers = [...(writer.handlers ?? []), ...builtIn];
  const prompt = { system: systemPrompt(handlers, rules), user: userPrompt(masked.answers) };
  record.prompt = prompt;

  function onMasked({ user, variables }: MaskedPrompt): void {
    record.prompt = { ...prompt, user };
    Object.assign(masked.variables, variables);
  }

  function onTrace(event: TraceEvent): void {
    addTo(record.trace, event);
    try {
      request.onTrace?.(event);
    } catch {
      // A listener's fault is not the reply's.
    }
  }

  const { executor, response, fault } = await readReply(
    within(limit, writer.stream({ ...prompt, signal: limit.signal, onMasked })),
    { handlers, variables: masked.variables, gate: rules.gate, signal, onTrace },
    (text) => (record.reply += text),
  );
  const body = unframed(response ?? '', rules.name);
  const needed = variablesIn(body);
  const variables = pick(await limit.race(executor.finish(needed)), (name) => needed.includes(name));
  if (!body) return fault ? refused('malformed', fault.message) : refused('empty', 'The model wrote nothing.');

  // The advisor's own words and facts need no review. A host's handler may well be another model.
  const own = [...Object.values(masked.variables), ...builtIn.map((handler) => handler.run({}, limit))];
  const untrusted = pick(variables, (_name, value) => !own.includes(value));
  const objection = reviewClosing(body, variables, { ...rules, untrusted });
  return objection ? refused(objection.reason, objection.message) : { accepted: true, body, variables };
}

/** One call: checks for a crisis, masks, prompts, runs the actions and reviews the body. It never rejects or hangs. */
export async function writeClosing(request: ClosingRequest): Promise<Closing> {
  const timedOut = new WriterError('timeout', `The writer did not finish within ${CLOSING_TIME_LIMIT / SECOND} s.`);
  const limit = timeLimit(CLOSING_TIME_LIMIT, timedOut, request.signal);
  const record: Omit<Closing, 'verdict'> = { reply: '', trace: [] };

  const verdict = await decide(request, limit, record).catch((error: unknown) => {
    if (request.signal?.aborted) return refused('aborted', 'The call was stopped.');
    if (error instanceof Error) record.error = error;
    return refused('writer-failed', messageOf(error));
  });
  limit.release();
  return { verdict, ...record, trace: [...record.trace] };
}
