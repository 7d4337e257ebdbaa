import type { Scores } from '../../core/language/emotion/bands.js';
import type { Ruling } from '../../core/companion/rules/rule-list.js';
import type { SessionVariables } from '../../core/companion/rules/session.js';
import type { Tier } from '../../core/companion/warmth.js';
import type { Verdict } from '../../core/model/closing.js';
import type { TraceEvent } from '../../core/model/protocol/types.js';
import type { RitualState } from '../../core/ritual/state.js';

/** The inside of the rules, for the studio's simulator alone. */
export type Observation =
  | { variables: SessionVariables; hold: Ruling<unknown> | undefined }
  | { ruling: Ruling<unknown> | undefined; scores: Scores | undefined }
  | { trace: TraceEvent }
  | { verdict: Verdict };

/** What the extension's own pages share with an element. The package does not export it. To set a field asks for no update. */
export interface Internals {
  /** Titles to keep from the model, though the element is not given them to show. */
  privateTitles?: string[];
  tier?: Tier;
  /** What the advisor intended at their last meeting with this client. */
  lastIntention?: string;
  /** The advisor's click opened this `breath` pace, so its round needs no second one. It holds for one run. */
  beginsAtOnce?: boolean;
  /** Answers with which the element goes through the ritual by itself. Set it before the first update. */
  autoplay?: string[];
  observe?(observation: Observation): void;
  /** Under `discreet`, a closing is concealed when the meeting starts, and not cleared. */
  keepsClosing?: boolean;
  /** Lets the advisor name the client on the first screen of any pace. */
  naming?: { suggested?: string };
  /** With it, the closing offers to pin its intention. The page answers by changing `pinnedIntentions`. */
  onPin?(intention: string, isPinned: boolean): void;
  /** Whether a launcher is to show its ritual. It can be set before the launcher has loaded. */
  isOpen?: boolean;
  /** Called when `takeState` would give something new, which includes each keystroke. */
  onStateChange?(state: RitualState): void;

  /** The whole state, without any words of crisis. */
  takeState(): RitualState;
  /** Shows that state, with no event of its own. A different run in progress is reported as abandoned. */
  restoreState(state: RitualState): void;
  /** Keeps what is being typed around the ritual in its state or, given no text, drops it. */
  setExtraDraft(key: string, text: string | undefined): void;
  /** Focuses what the advisor is likely to use next. */
  focusNext(): void;
}

/** The key of an element's `Internals`. */
export const INTERNALS = Symbol();
