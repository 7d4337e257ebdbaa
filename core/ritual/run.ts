import { toIso } from '../time.js';
import { initialRitual, isOpen, QUESTIONS, transition, type Ritual, type RitualEvent } from './machine.js';
import type { Report, StateName } from './report.js';

/** What names a run in each of its events. */
export type Identity = Pick<Report, 'id' | 'reference'>;

/** A ritual with its identity and times, as plain JSON. One that is in progress is the element's `snapshot`. */
export interface Run extends Ritual, Identity {
  version: 1;
  /** Epoch milliseconds of the advisor's first action; until then, of the opening. */
  startedAt: number;
  /** When the present state was entered, and the state before it. */
  enteredAt: number;
  previous: StateName | null;
  /** Whether the welcome said that answers are shared. */
  toldOfSharing: boolean;
  /** Only under a writer or a firm's definition. */
  consent?: Consent;
}

/** What the advisor has been told of, or has agreed to. What they have not is empty. */
export interface Consent {
  /** The text of the firm's notice that they accepted. */
  notice: string;
  region: string;
  /** The destination that the welcome named. */
  model: string;
  isModelDeclined: boolean;
}

export interface StartDetail extends Identity {
  startedAt: string;
}

export interface StageDetail extends Identity {
  from: StateName;
  to: StateName;
  /** Time spent in `from`. */
  elapsedMs: number;
}

/** An event for the host. */
export type Announcement = ['warmup-start', StartDetail] | ['warmup-stage', StageDetail] | ['warmup-end', Report];

export const openRun = (id: string, now: number): Run => ({
  ...initialRitual,
  version: 1,
  id,
  startedAt: now,
  enteredAt: now,
  previous: null,
  toldOfSharing: false,
});

export const identityOf = ({ id, reference }: Run): Identity => (reference ? { id, reference } : { id });

export const isInProgress = (run: Run): boolean => isOpen(run) && run.state !== 'WELCOME';

/** The Report if the run ended now. Answers are in it only if the advisor was told so at the welcome. */
export function reportOf(run: Run, now: number, sharing: boolean): Report {
  const { state, pace = 'full', branch, didBreathe } = run;
  const status = state === 'TERMINAL_COMPLETE' ? 'complete' : state === 'TERMINAL_DECLINED' ? 'declined' : 'abandoned';
  return {
    ...identityOf(run),
    startedAt: toIso(run.startedAt),
    durationMs: Math.max(0, (isInProgress(run) ? now : run.enteredAt) - run.startedAt),
    pace,
    status,
    branch,
    didBreathe,
    abandonedAt: status !== 'abandoned' ? null : isOpen(run) ? state : run.previous,
    ...(sharing && (run.toldOfSharing || state === 'WELCOME') && { answers: { ...run.answers } }),
  };
}

/** Applies an event, and lists what the host is to be told. An untouched welcome is no run, so is never abandoned. */
export function advance(run: Run, event: RitualEvent, now: number, sharing: boolean): [Run, Announcement[]] {
  const from = run.state;
  const next = { ...run, ...transition(run, event) };
  if (next.state === from) return [next, []];

  const announcements: Announcement[] = [];
  if (from === 'WELCOME') {
    if (event.type === 'abandon') return [run, []];
    next.startedAt = next.enteredAt = now;
    next.toldOfSharing = sharing;
    announcements.push(['warmup-start', { ...identityOf(run), startedAt: toIso(now) }]);
  }
  announcements.push([
    'warmup-stage',
    { ...identityOf(run), from, to: next.state, elapsedMs: Math.max(0, now - next.enteredAt) },
  ]);
  next.enteredAt = now;
  next.previous = from;
  if (next.state.startsWith('TERMINAL'))
    return [next, [...announcements, ['warmup-end', reportOf(next, now, sharing)]]];

  const [settled, more] = advance(next, { type: 'pass' }, now, sharing);
  return [settled, [...announcements, ...more]];
}

const isInstant = (value: unknown): boolean => typeof value === 'number' && new Date(value).getTime() >= 0;

/** A copy of a snapshot. Throws if it could not have come from a run in progress. */
export function parseSnapshot(input: unknown): Run {
  const run = { ...(input as Run) };
  const isValid =
    run.version === 1 &&
    isInProgress(run) &&
    typeof run.id === 'string' &&
    run.id !== '' &&
    isInstant(run.startedAt) &&
    isInstant(run.enteredAt) &&
    QUESTIONS.every((question) => typeof run.answers?.[question] === 'string');
  if (!isValid) throw new TypeError('warmup-agent: resume() takes the snapshot of a run in progress.');
  return structuredClone(run);
}
