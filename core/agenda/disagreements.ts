// Sources disagree because some are behind. A tab shows a review moved from 10:00 to 11:00: a feed that still says 10:00
// is ignored, and one that goes on to say 12:00 is accepted, unless it dates itself before that move.
import type { Span } from '../calendar/types.js';
import { DAY } from '../time.js';
import { type Claim, type Entry, type Source, type SourceReading, TRUST } from './entry.js';

const startOf = (claim: Claim): string | null => claim?.start ?? null;

export const agrees = (entry: Entry, claim: Claim): boolean =>
  startOf(claim) === (entry.gone ? null : entry.meeting.start);

export const covers = (spans: Span[], instant: string): boolean =>
  spans.some(({ from, to }) => Date.parse(from) <= Date.parse(instant) && Date.parse(instant) < Date.parse(to));

/** A feed lags by hours. One whose dates are far older does not keep them up. */
const predates = (changedAt: number, { seenAt = -Infinity }: Entry): boolean =>
  changedAt < seenAt && seenAt - changedAt < 2 * DAY;

/** Whether to accept that a meeting has moved, gone or come back, as this source says. */
export function shouldAcceptUpdate(entry: Entry, claim: Claim, source: Source, changedAt = 0): boolean {
  const earlier = entry.claims[source.id];
  const repeats = earlier !== undefined && startOf(earlier) === startOf(claim);
  const undoes = claim ? entry.formerStarts.includes(claim.start) : repeats;

  if (source.trust === TRUST.account) return true;
  // A page that has only just loaded may have drawn itself from its cache.
  if (undoes && earlier === undefined && entry.trust === TRUST.account) return false;
  if (source.trust === TRUST.visibleTab) return !(repeats && undoes && entry.trust >= TRUST.visibleTab);
  if (repeats) return false;
  if (earlier === undefined) return !undoes && (claim === null || source.trust >= entry.trust);
  const hadCaughtUp = agrees(entry, earlier);
  return hadCaughtUp || !(undoes || predates(changedAt, entry));
}

/** What a source's silence about a meeting says. Nothing, if the source may simply not know of it yet. */
export function meaningOfAbsence(
  entry: Entry,
  source: Source,
  { covered, shown, settled }: SourceReading,
  viewSince: number,
): 'gone' | 'may-be-gone' | undefined {
  const earlier = entry.claims[source.id];
  const isVisible = source.trust === TRUST.visibleTab;
  const drawnSinceLastChange = source.calendar in entry.ids && viewSince > entry.revision;
  const knewItIn = (spans: Span[]): boolean => Boolean(earlier && covers(spans, earlier.start));

  if (covers(covered, entry.meeting.start))
    return knewItIn(covered) || (isVisible && drawnSinceLastChange) ? 'gone' : undefined;
  if (!settled || !shown || !covers(shown.days, entry.meeting.start)) return undefined;
  if (isVisible && knewItIn(shown.days) && earlier?.layout === shown.layout) return 'gone';
  return knewItIn(shown.days) || drawnSinceLastChange ? 'may-be-gone' : undefined;
}
