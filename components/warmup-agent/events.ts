import type { Report } from '../../core/ritual/report.js';
import type { Identity, StageDetail, StartDetail } from '../../core/ritual/run.js';

export interface PreferenceDetail {
  sound: boolean;
}

export interface DueDetail {
  /** As the host gave it. */
  meetingStart: string;
  reference?: string;
}

/** What passed between a run and its model. It holds the answers, so it is sent only under `share-answers`. */
export interface ClosingDetail extends Identity {
  prompt: string;
  reply: string;
  /** `accepted`, or why the template was shown. */
  verdict: string;
}

export interface WarmupEventMap {
  'warmup-start': CustomEvent<StartDetail>;
  'warmup-stage': CustomEvent<StageDetail>;
  'warmup-end': CustomEvent<Report>;
  'warmup-preference': CustomEvent<PreferenceDetail>;
}

/** With those that only a launcher, or an element with a `writer`, sends. */
interface AllEvents extends WarmupEventMap {
  'warmup-due': CustomEvent<DueDetail>;
  'warmup-closing': CustomEvent<ClosingDetail>;
}

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends AllEvents {}
}

export function emit<Type extends keyof AllEvents>(
  target: EventTarget,
  type: Type,
  detail: AllEvents[Type]['detail'],
): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
