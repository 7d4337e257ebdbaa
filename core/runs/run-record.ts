// The worker keeps one record for each run. It is open while a page shows it, detached once that page has gone, and
// dropped when it expires. Its report is recorded when the run ends, or else then.
import type { Fault } from '../faults.js';
import { isInProgress } from '../ritual/run.js';
import { MINUTE, SECOND } from '../time.js';
import { isUnderWay, type Opening } from './opening.js';
import type { RunReport } from './run-report.js';

/** A click on a notification closes the popup, and its run then moves to the panel. */
const POPUP_KEPT_MS = 2 * SECOND;
/** Edge reloads the side panel at every change of tab. */
const RELOAD_KEPT_MS = 15 * SECOND;
const UNCLAIMED_KEPT_MS = MINUTE;
const RESUMABLE_KEPT_MS = 5 * MINUTE;

/** Where a page is, in terms that outlast a reload. */
export type Place = 'popup' | `tab ${number}` | `window ${number}`;

export interface Viewer {
  place: Place;
  /** The name of a Web Lock that the page holds for as long as it lives. */
  lock: string;
}

export interface RunContents {
  id: string;
  opening?: Opening;
  /** What to record if it ended now. Absent for what is no run, such as a practice. */
  report?: RunReport;
  hasEnded?: boolean;
}

export interface RunSave extends RunContents {
  from?: Viewer;
  /** Where it is to be shown: the sender's own place, another to hand it over, or none to take it down. */
  to?: Place;
}

/** With a place and no lock, it waits for the page in that place to claim it. */
export interface RunRecord extends RunContents, Partial<Viewer> {
  detachedAt?: number;
  isRecorded?: boolean;
  /** Why its report could not be written, and when to try again. */
  fault?: Fault;
  retryAt?: number;
}

const isResumable = ({ opening, hasEnded }: RunRecord): boolean =>
  !hasEnded && opening?.state !== undefined && isInProgress(opening.state.run);

/** Never, while it is open. `resume` is the setting. */
export function expiresAt(record: RunRecord, resume: boolean): number {
  const { detachedAt, place, lock } = record;
  if (detachedAt === undefined) return Infinity;
  if (resume && isResumable(record)) return detachedAt + RESUMABLE_KEPT_MS;
  if (!place) return detachedAt;
  return detachedAt + (!lock ? UNCLAIMED_KEPT_MS : place === 'popup' ? POPUP_KEPT_MS : RELOAD_KEPT_MS);
}

/** When the worker next has to record it or drop it. Times ahead of `now` are from a clock that was set back. */
export function dueAt(record: RunRecord, resume: boolean, now: number): number {
  const { report, hasEnded, isRecorded, retryAt, detachedAt = now } = record;
  if (retryAt !== undefined) return retryAt > now + MINUTE ? now : retryAt;
  return (report && hasEnded && !isRecorded) || detachedAt > now ? now : expiresAt(record, resume);
}

export function withSave(records: RunRecord[], { from, to, ...contents }: RunSave, now: number): RunRecord[] {
  const before = records.find(({ id }) => id === contents.id);
  const lock = to === from?.place ? from?.lock : undefined;
  // A page that has handed its run over may still redirect it, but its own late saves must not take it back.
  const isRedirected = !before?.lock && to !== undefined && !lock;
  if (before && before.lock !== from?.lock && !isRedirected) return records;

  // A page shows one run, and a place waits for one.
  const isReplaced = (other: RunRecord): boolean => to !== undefined && other.place === to && other.lock === lock;
  const others = records
    .filter((other) => other !== before)
    .map((other) => (isReplaced(other) ? { ...other, place: undefined, hasEnded: true, detachedAt: now } : other));
  const { isRecorded, fault, retryAt } = before ?? {};
  return [...others, { ...contents, isRecorded, fault, retryAt, place: to, lock, detachedAt: lock ? undefined : now }];
}

/** A run that has not been shown has no record of its own yet, so to claim its opening is to take it away. */
export const withClaim = (records: RunRecord[], id: string, viewer: Viewer): RunRecord[] =>
  records.flatMap((record) => {
    if (record.id !== id) return record;
    return record.opening?.state ? { ...record, ...viewer, detachedAt: undefined } : [];
  });

export const waitingFor = (records: RunRecord[], place: Place, now: number): RunRecord | undefined =>
  records.find((record) => record.place === place && !record.lock && now < expiresAt(record, false));

/** What an earlier page in this place showed a moment ago. */
export const leftAt = (records: RunRecord[], place: Place, now: number): RunRecord | undefined =>
  records.findLast((record) => record.place === place && record.lock && now < expiresAt(record, false));

/** A click on a notification closes the popup, so a warm-up under way there is handed over in place of a new one. */
export function runToOpen(
  records: RunRecord[],
  wanted: Required<Pick<RunSave, 'id' | 'opening'>>,
  now: number,
): RunSave {
  const { id, opening, report, hasEnded, lock } = leftAt(records, 'popup', now) ?? {};
  return wanted.opening.source === 'nudge' && id && lock && isUnderWay(opening?.state)
    ? { id, opening, report, hasEnded, from: { place: 'popup', lock } }
    : wanted;
}

/** The latest run in progress whose page has gone, given the locks that pages hold. */
export const interrupted = (records: RunRecord[], heldLocks: unknown[], now: number): RunRecord | undefined =>
  records.findLast(
    (record) => isResumable(record) && !heldLocks.includes(record.lock) && now < expiresAt(record, true),
  );
