// What goes into a step, and what comes out.
import type { Plan } from './breathing.js';
import type { Question } from './machine.js';
import type { Options } from './options.js';
import type { Announcement, Consent, Run } from './run.js';
import type { Field, Hold, QuickScreenState, RitualState, RuleMemory, Written } from './state.js';

export type StepEvent =
  | { type: 'yes' | 'no' | 'begin' | 'breathed' | 'skip' | 'abandon' }
  | { type: 'type'; text: string }
  | { type: 'submit' | 'cancel' }
  | { type: 'answer'; field: Field; text: string }
  /** Opens the text box for a field, with `text` in it. */
  | { type: 'edit'; field: Field; text: string }
  | { type: 'extra-draft'; key: string; text: string | undefined }
  | { type: 'quick'; change: QuickScreenState }
  | { type: 'consent'; change: Partial<Consent> }
  | { type: 'refuse-notice' | 'go-back' | 'conceal' | 'reveal' | 'restart' | 'options-read' }
  | { type: 'written'; written: Written }
  | { type: 'resume'; run: Run }
  | { type: 'restore'; state: RitualState };

export type Effect =
  | { type: 'announce'; announcement: Announcement }
  | { type: 'start-breathing'; plan: Plan }
  | { type: 'stop-breathing' };

export interface Judgement {
  session: RuleMemory;
  /** Whether the ritual takes the answer and moves on. */
  isTaken: boolean;
  say?: string;
}

/** A firm's definition, as far as a step needs it. */
export interface FirmRules {
  holdOn(state: RitualState): Hold | undefined;
  judge(state: RitualState, question: Question, text: string): Judgement;
  refusalsBeforeLock: number;
}

/** All that a step knows besides the state and the event. */
export interface Rules {
  now: number;
  /** For a run that this step may open. */
  newRunId: string;
  options: Options;
  reference: string;
  isSharing: boolean;
  firm?: FirmRules;
}

export type Outcome = [RitualState, Effect[]];
