// What has been nudged, as hashes that expire. It is stored on disk, so a restart repeats nothing.
import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { fingerprint } from '../fingerprint.js';
import { DAY, MINUTE } from '../time.js';

/** Hash to the time it was noted. `clockDoubtedAt` is when a fact was first seen to be expired, or in the future. */
export type Ledger = Record<string, number>;

/** `answered`: the advisor began a warm-up for it. */
export const FACTS = ['notified', 'answered', 'snoozed'] as const;
export type Fact = (typeof FACTS)[number];

const KEPT_FOR = 2 * DAY;
/** A clock that is corrected by less than this repeats no nudge. */
const CLOCK_DRIFT = 45 * MINUTE;
/** A clock that has disagreed with the ledger for this long is taken to be right. */
const CLOCK_DOUBTED_FOR = 10 * MINUTE;

/** It follows the meeting through a move, and through a restart that leaves only its time. */
const byId = (fact: Fact, { id, rememberedKey }: AgendaMeeting): string =>
  fingerprint(`${fact} of ${rememberedKey ?? fingerprint(id)}`);

/** After a restart another source may name the meeting first, with another id. */
const bySlot = (fact: Fact, { start, title }: Pick<AgendaMeeting, 'start' | 'title'>): string =>
  fingerprint(`${fact} at ${start}${title}`);

export const note = (ledger: Ledger, fact: Fact, meeting: AgendaMeeting, at: number): Ledger => ({
  ...ledger,
  [byId(fact, meeting)]: at,
  [bySlot(fact, meeting)]: at,
});

export function erase(ledger: Ledger, fact: Fact, meeting: AgendaMeeting): Ledger {
  const hashes = [byId(fact, meeting), bySlot(fact, meeting), bySlot(fact, { ...meeting, title: '' })];
  return Object.fromEntries(Object.entries(ledger).filter(([hash]) => !hashes.includes(hash)));
}

export interface Noted {
  at: number;
  /** It was noted while the meeting had another start. */
  hasMoved: boolean;
}

/** A fact from before a move counts only from `since` on. */
export function lookUp(
  ledger: Ledger,
  fact: Fact,
  meeting: AgendaMeeting,
  { since, meetings }: { since: number; meetings: AgendaMeeting[] },
): Noted | undefined {
  const own = ledger[byId(fact, meeting)];
  // What was noted with no title is for whichever meeting starts then.
  const inSlot = ledger[bySlot(fact, meeting)] ?? ledger[bySlot(fact, { ...meeting, title: '' })];
  const hasLeftSlot = (other: AgendaMeeting): boolean =>
    other.start !== meeting.start && ledger[byId(fact, other)] === inSlot;
  if (inSlot !== undefined && (inSlot === own || !meetings.some(hasLeftSlot))) return { at: inSlot, hasMoved: false };
  return own !== undefined && own >= since ? { at: own, hasMoved: !meeting.remembered } : undefined;
}

/**
 * Drops the facts that have expired, and those noted by a clock that ran ahead, which would silence the real nudge.
 * It may be this clock that is wrong, so they go only when it is checked again, at `checkAt`.
 */
export function pruneLedger(ledger: Ledger, now: number): { ledger: Ledger; checkAt?: number } {
  const { clockDoubtedAt = now, ...facts } = ledger;
  const isExpired = (at: number): boolean => now - at >= KEPT_FOR;
  if (now - clockDoubtedAt >= CLOCK_DOUBTED_FOR && Object.values(facts).some((at) => at >= now || isExpired(at)))
    return { ledger: Object.fromEntries(Object.entries(facts).filter(([, at]) => at < now && !isExpired(at))) };

  const hasFuture = Object.values(facts).some((at) => at - now > CLOCK_DRIFT);
  if (!hasFuture && !Object.values(facts).some(isExpired)) return { ledger: facts };
  const since = Math.min(clockDoubtedAt, now);
  return { ledger: { ...facts, clockDoubtedAt: since }, checkAt: hasFuture ? since + CLOCK_DOUBTED_FOR : undefined };
}
