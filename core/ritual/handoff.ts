import * as v from 'valibot';
import { parseNamed } from '../validate.js';

const instant = v.pipe(
  v.string(),
  v.check(
    (text) => /^\d{4}-\d\d-\d\dT.+(?:Z|[+-]\d\d:?\d\d)$/.test(text) && !Number.isNaN(Date.parse(text)),
    'must be an ISO instant such as 2026-10-13T14:00:00Z',
  ),
);

const HandoffSchema = v.object({
  version: v.literal(1),
  source: v.string(),
  meeting: v.optional(
    v.object({
      id: v.optional(v.string()),
      seriesId: v.optional(v.string()),
      title: v.string(),
      start: instant,
      end: v.nullish(instant),
      joinUrl: v.optional(v.pipe(v.string(), v.regex(/^https:\/\//i, 'must be an https: address'))),
    }),
  ),
  clientName: v.optional(v.string()),
});

/** The one envelope that starts a ritual from outside the page. */
export type Handoff = v.InferOutput<typeof HandoffSchema>;

/** Throws naming each missing or mistyped field. */
export const parseHandoff = (input: unknown): Handoff => parseNamed(HandoffSchema, input, 'Handoff');
