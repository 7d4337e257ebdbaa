import type { Hint, Script } from '../script.js';

/** Hints that suit one type of meeting. They are about how the advisor means to be, never what the meeting should cover. */
export interface HintsForType {
  type: RegExp;
  intention: string[];
  clientFeeling: string[];
}

/** One language's script, and what reads meetings in it. Patterns see text in lower case and without accents. */
export interface Translation extends Script {
  /** A household, from its `{name}`. */
  family?: string;
  /** The first type that an answer names counts. */
  hintsByType?: HintsForType[];
  /** The questions whose hints are a firm's own, which no type of meeting changes. */
  firmHints?: string[];
  /** The first kind that a title names counts. Only the hint is shown, so nothing of the client can come through. */
  titleKinds?: [RegExp, Hint][];
}
