import * as v from 'valibot';
import { STEP_NAMES } from '../ritual/machine.js';
import type { Report } from '../ritual/report.js';

/** Where a run can be left. */
export type FunnelState = (typeof STEP_NAMES)[number];

export const JOURNAL_FORMAT = 1;

export const EntrySchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty('must not be empty')),
  // Stored in one form, because entries are ordered by this text.
  startedAt: v.pipe(
    v.string(),
    v.check((text) => /^\d{4}-\d\d-\d\dT/.test(text) && !Number.isNaN(Date.parse(text)), 'must be an ISO instant'),
    v.transform((text) => new Date(text).toISOString()),
  ),
  durationMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
  status: v.picklist(['complete', 'declined', 'abandoned']),
  branch: v.nullable(v.picklist(['breath_yes', 'breath_no'])),
  didBreathe: v.boolean(),
  abandonedAt: v.nullable(v.picklist(STEP_NAMES)),
  answers: v.optional(v.object({ meetingType: v.string(), intention: v.string(), clientFeeling: v.string() })),
  model: v.optional(v.object({ prompt: v.string(), reply: v.string(), verdict: v.string() })),
});

/** One run, as the journal keeps it. It is never changed once written. */
export type JournalEntry = v.InferOutput<typeof EntrySchema>;

/** The outcome alone: nothing that the advisor typed. */
export function outcomeOf<Run extends Report>({
  id,
  startedAt,
  durationMs,
  status,
  branch,
  didBreathe,
  abandonedAt,
}: Run): Pick<Run, Exclude<keyof Report, 'answers' | 'model'>> {
  return { id, startedAt, durationMs, status, branch, didBreathe, abandonedAt };
}
