// Outlook's "current time" label gives its zone away, but only while it runs. Stopped, it looks like another zone.
import { MINUTE } from '../../time.js';
import type { ClockLabel } from '../types.js';
import { OUTLOOK_CLOCK } from './selectors.js';
import { attribute, normalize, queryAll } from './text.js';

/** A label that was drawn or changed this recently is right, to within what the reader allows for. */
const FRESH_FOR = 2 * MINUTE;
const TIME = /\d\d?[:.]\d\d/;

export interface ClockWatch {
  loadedAt: number;
  lastSeen?: ClockLabel;
  /** The last label that is known to have been right when it was seen. */
  trusted?: ClockLabel;
}

export const clockLabelOn = (page: Document): string =>
  queryAll(page, OUTLOOK_CLOCK)
    .map((main) => normalize(attribute(main, 'aria-label').slice(0, 200)))
    .find((label) => TIME.test(label)) ?? '';

const timeIn = ({ label }: ClockLabel): string | undefined => TIME.exec(label)?.[0];

/** A change shows that the clock runs only if it is known to be recent: a tab can tick once more and then sleep. */
export function watchClock(watch: ClockWatch, seen: ClockLabel): ClockWatch {
  const { loadedAt, lastSeen } = watch;
  if (!seen.label) return watch;
  const isFresh = lastSeen
    ? timeIn(lastSeen) !== timeIn(seen) && seen.at - lastSeen.at < FRESH_FOR
    : seen.at - loadedAt < FRESH_FOR;
  return { ...watch, lastSeen: seen, ...(isFresh && { trusted: seen }) };
}
