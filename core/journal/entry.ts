import * as v from 'valibot';
import { fingerprint } from '../fingerprint.js';
import { STEP_NAMES } from '../ritual/machine.js';
import type { Report } from '../ritual/report.js';
import { SECOND } from '../time.js';

/** Where a run can be left. */
export type StepName = (typeof STEP_NAMES)[number];

export const LONGEST_ANSWER = 2000;
const LONGEST_MODEL_TEXT = 10_000;

const ISO_INSTANT = /^\d{4}-\d\d-\d\dT/;
const STORED_FORM = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** Stored in one form, because records are ordered and matched by this text. */
export const InstantSchema = v.pipe(
  v.string(),
  v.check((text) => ISO_INSTANT.test(text) && !Number.isNaN(Date.parse(text)), 'must be an ISO instant'),
  v.transform((text) => (STORED_FORM.test(text) ? text : new Date(text).toISOString())),
  // An offset can carry it past the year 9999, which an export could not bring back.
  v.regex(STORED_FORM, 'must be an ISO instant'),
);

export const EntrySchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty('must not be empty')),
  startedAt: InstantSchema,
  durationMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
  status: v.picklist(['complete', 'declined', 'abandoned']),
  branch: v.nullable(v.picklist(['breath_yes', 'breath_no'])),
  didBreathe: v.boolean(),
  abandonedAt: v.nullable(v.picklist(STEP_NAMES)),
  pace: v.optional(v.picklist(['full', 'brief', 'quick', 'breath'])),
  meetingStart: v.optional(InstantSchema),
  meetingKey: v.optional(v.string()),
  /** A keyed hash of the client's name. */
  client: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{64}$/, 'must be a hash'))),
  /** The intention held a name that was known when it was set. */
  holdsName: v.optional(v.literal(true)),
  answers: v.optional(v.object({ meetingType: v.string(), intention: v.string(), clientFeeling: v.string() })),
  model: v.optional(v.object({ prompt: v.string(), reply: v.string(), verdict: v.string() })),
});

/** One run, as the journal keeps it. */
export type JournalEntry = v.InferOutput<typeof EntrySchema>;

/** A hash of the meeting's id. A row known only by its remembered time has no id that lasts. */
export const meetingKeyOf = (id: string | undefined): string | undefined =>
  id && !id.startsWith('remembered ') ? fingerprint(id) : undefined;

/** A breath alone that was skipped is no warm-up. */
export const isCompleted = ({
  status,
  pace,
  didBreathe,
}: Pick<JournalEntry, 'status' | 'pace' | 'didBreathe'>): boolean =>
  status === 'complete' && (pace !== 'breath' || didBreathe);

/** As a stopwatch reads, so that a run under a minute is never shown or charted as one. */
export const wholeSeconds = (ms: number): number => Math.floor(ms / SECOND);

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Oldest first. */
export const byStart = (a: JournalEntry, b: JournalEntry): number =>
  compare(a.startedAt, b.startedAt) || compare(a.id, b.id);

export function cutEach<Texts extends Record<string, string>>(texts: Texts, most: number): Texts {
  // Never between the halves of a surrogate pair.
  const cut = (text: string): string =>
    text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, cut(text)])) as Texts;
}

/** For a new run only: what was once stored is read, exported and imported whole. */
export const withinLimits = ({ answers, model, ...outcome }: JournalEntry): JournalEntry => ({
  ...outcome,
  ...(answers && { answers: cutEach(answers, LONGEST_ANSWER) }),
  ...(model && { model: cutEach(model, LONGEST_MODEL_TEXT) }),
});

type Outcome = Pick<Report, 'id' | 'startedAt' | 'durationMs' | 'status' | 'branch' | 'didBreathe' | 'abandonedAt'> &
  Pick<JournalEntry, 'pace' | 'meetingStart' | 'meetingKey'>;

/** The outcome alone: nothing that the advisor typed, and nothing of the client. */
export function outcomeOf<Run extends Outcome>(run: Run & { meetingId?: string }): Pick<Run, keyof Outcome> {
  const { id, startedAt, durationMs, status, branch, didBreathe, abandonedAt, pace, meetingStart } = run;
  const ending = { id, startedAt, durationMs, status, branch, didBreathe, abandonedAt };
  const meetingKey = run.meetingKey ?? meetingKeyOf(run.meetingId);
  return { ...ending, ...(pace && { pace }), ...(meetingStart && { meetingStart }), ...(meetingKey && { meetingKey }) };
}
