import { WarmupAgent as ThisCopy } from './warmup-agent.js';

// A page may load the script twice; the first copy wins.
if (!customElements.get('warmup-agent')) customElements.define('warmup-agent', ThisCopy);

export const WarmupAgent = customElements.get('warmup-agent') as typeof ThisCopy;
export type WarmupAgent = ThisCopy;
export type { ClosingDetail, DueDetail, PreferenceDetail, WarmupEventMap } from './events.js';
export type { WarmupAgentAttributes } from '../react/jsx.js';
export type { Pattern } from '../../core/ritual/breathing.js';
export type { Display, Pace, Phrasing, Theme } from '../../core/ritual/options.js';
export type { Answers, Report, StateName } from '../../core/ritual/report.js';
export type { Script } from '../../core/ritual/script.js';
export type { Run as Snapshot, StageDetail, StartDetail } from '../../core/ritual/run.js';

declare global {
  interface HTMLElementTagNameMap {
    'warmup-agent': WarmupAgent;
  }
}
