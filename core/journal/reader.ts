import type { JournalEntry } from './entry.js';
import type { IntentionTally, WeekTally } from './tally.js';

/** How the journal's page reads it. Changes go through the worker. */
export interface JournalReader {
  weeks(): Promise<WeekTally[]>;
  /** Those set more than once, the commonest first. */
  recurringIntentions(most: number): Promise<IntentionTally[]>;
  /** Newest first. */
  latest(most: number): Promise<JournalEntry[]>;
  /** Oldest first. */
  all(): Promise<JournalEntry[]>;
}
