import { messageOf } from '../../core/faults.js';
import { type Handoff, parseHandoff, referenceIn } from '../../core/ritual/handoff.js';
import type { WarmupAgent, WarmupEventMap } from '../warmup-agent/index.js';

// A record, so that an event added to the element does not compile until it is passed on here.
const EVENTS: Record<keyof WarmupEventMap, true> = {
  'warmup-start': true,
  'warmup-stage': true,
  'warmup-end': true,
  'warmup-preference': true,
};

/** Joins the element to the parent window, hearing and telling nobody but a parent at `origin`. */
export function bridge(element: WarmupAgent, origin: string): void {
  const tell = (type: string, detail: unknown): void => parent.postMessage({ type, detail }, origin);

  for (const type of Object.keys(EVENTS) as (keyof WarmupEventMap)[]) {
    element.addEventListener(type, ({ detail }) => tell(type, detail));
  }

  addEventListener('message', (event: MessageEvent<{ type?: unknown; handoff?: unknown; lang?: unknown } | null>) => {
    if (event.data?.type !== 'warmup-handoff' && event.data?.type !== 'warmup-language') return;
    if (event.source !== parent || event.origin !== origin) {
      const what = event.data.type === 'warmup-handoff' ? 'a Handoff' : 'a language';
      console.warn(`warmup-agent: ignoring ${what} from ${event.origin}; expected the parent window, at ${origin}.`);
      return;
    }
    if (event.data.type === 'warmup-language') {
      element.lang = typeof event.data.lang === 'string' ? event.data.lang : '';
      return;
    }
    try {
      hand(element, parseHandoff(event.data.handoff));
    } catch (error) {
      // The host has moved on, even if it is unclear to whom.
      hand(element, {});
      const reference = referenceIn(event.data.handoff);
      tell('warmup-error', { message: messageOf(error), ...(reference && { reference }) });
    }
  });

  tell('warmup-ready', null);
}

/** Always a fresh start: two clients can share a name, and nothing of the last one may stay. */
function hand(element: WarmupAgent, { clientName, meeting, reference }: Partial<Handoff>): void {
  element.restart();
  element.reference = reference;
  element.clientName = clientName;
  element.meetingTitle = meeting?.title;
  element.meetingStart = meeting?.start;
}
