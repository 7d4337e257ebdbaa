// What the advisor has said or shown of their events, as it is stored: without a readable word.
import * as v from 'valibot';

const AnswerSchema = v.object({
  /** The same for events that the model cannot tell apart. */
  event: v.number(),
  /** In a checked week, by a correction, by finishing a warm-up, or by letting a nudge stand. */
  source: v.picklist(['checked', 'corrected', 'warmed-up', 'nudged']),
  isClient: v.boolean(),
  /** Keyed hashes of the features that are particular words, and of the rest. */
  words: v.array(v.number()),
  traits: v.array(v.number()),
  /** What the shipped weights made of it, which the hashes cannot give again. */
  score: v.pipe(v.number(), v.finite()),
  /** A keyed hash of the correction's mark. The answer goes when the mark does. */
  mark: v.optional(v.number()),
});

export const TeachingSchema = v.object({
  /** Of the hashes. It is random, and made with the first answer. */
  key: v.string(),
  /** Oldest first. */
  answers: v.array(AnswerSchema),
  /** When "Check my week" was last saved or put off, or 0. */
  weekCheckedAt: v.number(),
});

export type Answer = v.InferOutput<typeof AnswerSchema>;
export type Teaching = v.InferOutput<typeof TeachingSchema>;
