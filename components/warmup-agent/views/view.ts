import type { TemplateResult } from 'lit';
import type { Exercise } from '../../../core/ritual/breathing.js';
import { secondResource } from '../../../core/ritual/languages/crisis-resources.js';
import type { Client } from '../../../core/ritual/lines.js';
import type { Options } from '../../../core/ritual/options.js';
import type { Answers } from '../../../core/ritual/report.js';
import type { Run } from '../../../core/ritual/run.js';
import type { Hint, Script } from '../../../core/ritual/script.js';
import { draftOf, type Field, type Hold, isStopped, type RitualState } from '../../../core/ritual/state.js';
import type { StepEvent } from '../../../core/ritual/step-types.js';

/**
 * All that the views draw from; controllers revise it. Views bind only text, `.property`, `?boolean` and `@event`, and
 * have no `style` attribute: Salesforce's sandbox corrupts other bindings, and a strict CSP blocks inline styles.
 */
export interface View {
  script: Script;
  options: Options;
  state: RitualState;
  run: Run;
  hold?: Hold;
  /** Shown in place of the ritual, which waits where it is. */
  interruption?: Interruption;
  /** What the text box is for. */
  field?: Field;
  exercise?: Exercise;
  /** What rests under the ring. */
  intention: string;
  /** The answers as the closing words them. */
  wording: Answers;
  client?: Client;
  /** Hints from the host, shown before the script's. */
  suggestions?: Partial<Record<Field, Hint[]>>;
  /** Quiet lines above the controls, where they cannot scroll out of view. */
  notes: unknown[];
  /** Set while the welcome must say that answers are shared. Unless the host words it, it is empty. */
  sharingNote?: string;
  /** The line at the end of the header. */
  subtitle?: string;
  isSoundOn?: boolean;
  /** The rules for a writer or a firm's definition are on their way. A notice or a lock may have to come first. */
  isPending?: boolean;
  avatar?: unknown;
  /** Turns a paragraph of a firm's script into emphasis and links. */
  rich?: (paragraph: string) => unknown;
  /** The buttons that name the client, on the first screen, and that pin the intention, at the closing. */
  nameLine?: unknown;
  pin?: unknown;
  /** In place of the welcome, the questions and the offer. */
  form?: unknown;
  /** In place of the screen's own controls. */
  controls?: unknown;
  /** The closing waits for a model, whose body then takes the place of the template's. */
  isWriting?: boolean;
  body?: unknown;
  bodyNote?: string;
  /** Puts the ritual behind a pill. */
  launcher?: (ritual: TemplateResult) => TemplateResult;
  actions: Actions;
}

export interface Interruption {
  line: string;
  choices: Choice[];
}

export interface Choice {
  label: string;
  look: string;
  event: StepEvent;
  /** Whether it takes the focus. */
  isNext?: boolean;
}

export interface Actions {
  /** An action of the advisor's, after which the focus goes to the next control. */
  send: (event: StepEvent) => void;
  type(text: string): void;
  setSound(isOn: boolean): void;
}

export type ScreenName =
  'interruption' | 'form' | 'question' | 'welcome' | 'offer' | 'breathing' | 'closing' | 'declined';

/** The one step that has the view. */
export function screenOf({ run, hold, interruption, exercise, form, field }: View): ScreenName {
  if (interruption) return hold === 'check-in' && exercise ? 'breathing' : 'interruption';
  if (form) return 'form';
  if (field) return 'question';
  switch (run.state) {
    case 'WELCOME':
      return run.pace === 'breath' ? 'breathing' : 'welcome';
    case 'BREATHING_OFFER':
      return 'offer';
    case 'BREATHING_EXERCISE':
      return 'breathing';
    case 'TERMINAL_COMPLETE':
      return 'closing';
    default:
      return 'declined';
  }
}

export const yesOrNo = (yes: string, onYes: StepEvent, no: string, onNo: StepEvent): Choice[] => [
  { label: yes, look: 'primary', event: onYes, isNext: true },
  { label: no, look: 'secondary', event: onNo },
];

/** It comes after every controller, so that none can take it away. */
export function withCrisisMessage(view: View): View {
  if (view.hold !== 'crisis') return view;
  const { script } = view;
  // Neither takes the focus, so that a second Enter cannot clear the message unread.
  const back: Choice = { label: script.goBack, look: 'secondary', event: { type: 'go-back' } };
  const over: Choice = { label: script.startOver, look: 'quiet', event: { type: 'restart' } };
  const second = secondResource(script.crisisResource, draftOf(view.state));
  const message = script.crisis.replace('{resource}', script.crisisResource);
  const line = second ? message.replace(script.crisisResource, `$& ${second}`) : message;
  return { ...view, interruption: { line, choices: isStopped(view.state) ? [back, over] : [over] } };
}

export const classes = (...names: unknown[]): string => names.filter(Boolean).join(' ');
