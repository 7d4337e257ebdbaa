import type { Report } from '../../core/ritual/report.js';
import type { StageDetail, StartDetail } from '../../core/ritual/run.js';

export interface PreferenceDetail {
  sound: boolean;
}

export interface WarmupEventMap {
  'warmup-start': CustomEvent<StartDetail>;
  'warmup-stage': CustomEvent<StageDetail>;
  'warmup-end': CustomEvent<Report>;
  'warmup-preference': CustomEvent<PreferenceDetail>;
}

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends WarmupEventMap {}
}

export function emit<Type extends keyof WarmupEventMap>(
  target: EventTarget,
  type: Type,
  detail: WarmupEventMap[Type]['detail'],
): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
