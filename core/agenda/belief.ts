// Sources disagree because some are behind. A source that changes its word brings news; one that repeats itself does not.
import type { Span } from '../calendar/types.js';
import { type Claim, type Entry, type Source, TRUST } from './entry.js';

const startOf = (claim: Claim): string | null => claim?.start ?? null;

export const agrees = (entry: Entry, claim: Claim): boolean =>
  startOf(claim) === (entry.gone ? null : entry.meeting.start);

export const covers = (spans: Span[], instant: string): boolean =>
  spans.some(({ from, to }) => Date.parse(from) <= Date.parse(instant) && Date.parse(instant) < Date.parse(to));

/** Whether to take a source's word that a meeting has moved, gone or come back. */
export function believes(entry: Entry, claim: Claim, source: Source): boolean {
  const earlier = entry.claims[source.id];
  const repeats = earlier !== undefined && startOf(earlier) === startOf(claim);
  const undoes = claim ? entry.formerStarts.includes(claim.start) : repeats;

  if (source.trust === TRUST.visibleTab) return !(repeats && undoes && entry.trust === TRUST.visibleTab);
  if (repeats) return false;
  if (earlier === undefined) return !undoes && (claim === null || source.trust >= entry.trust);
  const hadCaughtUp = agrees(entry, earlier);
  return hadCaughtUp || !undoes;
}

/** Whether a source's silence about a meeting says that it is gone, and not that the source never knew of it. */
export function missingMeansGone(entry: Entry, source: Source, view: { covered: Span[]; since: number }): boolean {
  if (!covers(view.covered, entry.meeting.start)) return false;
  const earlier = entry.claims[source.id];
  if (earlier && covers(view.covered, earlier.start)) return true;
  const drawnSinceLastChange = view.since > entry.revision;
  return source.trust === TRUST.visibleTab && source.calendar in entry.ids && drawnSinceLastChange;
}
