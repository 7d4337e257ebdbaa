import type { KnownMeeting } from '../entry.js';

/** With a client or a prospect; with other people; on the way somewhere; alone or personal. */
export type Kind = 'client' | 'call' | 'travel' | 'own';

/** The evidence that decided. */
export type Reason =
  | 'corrected'
  | 'checked'
  | 'included'
  | 'excluded'
  | 'not-included'
  | 'long'
  | 'following'
  | 'free'
  | 'busy'
  | 'category'
  | 'planner'
  | 'booked'
  | 'outsider'
  | 'colleagues'
  | 'provider'
  | 'crowd'
  | 'webinar'
  | 'title'
  | 'remembered';

export type CorrectionScope = 'series' | 'title';

/** Words of a title that weighed in its kind. */
export interface Clue {
  text: string;
  /** The advisor's answers gave them weight. */
  taught?: true;
}

export interface Classification {
  kind: Kind;
  reason: Reason;
  /** Which of the advisor's corrections decided. */
  corrected?: CorrectionScope;
  /** It counts as a client meeting only because missing one would cost more. */
  unsure?: true;
  /** If it is not with a client it is a call, so it is a meeting either way. */
  elseCall?: true;
  /** The weightiest first. */
  clues?: Clue[];
}

export interface ClassifiedMeeting extends KnownMeeting, Classification {}
