// Each client meeting's moment, once the advisor's pause, snooze and warm-up are allowed for.
import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { startOf } from '../agenda/timing.js';
import { DAY, MINUTE } from '../time.js';
import { type Fact, FACTS, type Ledger, lookUp, type Noted } from './ledger.js';
import { type Moment, type MomentRules, momentsIn } from './moments.js';
import { inWorkingHours, type WorkingHours } from './working-hours.js';

export const SNOOZE = MINUTE;
/** A snoozed nudge that comes back after the start stays this long. */
const RETURNS_FOR = 2 * MINUTE;
/** A warm-up this long before a meeting, or before setting off for it, was for that meeting. */
export const WARM_FOR = 15 * MINUTE;
/** A meeting that is put back by no more than this keeps its nudge, its snooze and its warm-up. */
const SMALL_MOVE = 10 * MINUTE;

export interface Situation {
  /** Soonest first. */
  meetings: AgendaMeeting[];
  settings: WorkingHours & MomentRules & { nudge: boolean; titleInNotification: boolean };
  ledger: Ledger;
  pausedUntil: number;
  now: number;
  timeZone: string;
}

export interface NudgeCandidate extends Moment, Partial<Record<Fact, Noted>> {
  meeting: AgendaMeeting;
  isWanted: boolean;
}

function factsOf(
  meeting: AgendaMeeting,
  { dueAt, leaveAt }: Moment,
  situation: Situation,
): Partial<Record<Fact, Noted>> {
  const { ledger, meetings, now } = situation;
  // Hashing is the slow part, and nothing is noted of a meeting days ahead.
  if (dueAt - now >= DAY) return {};
  const since = (fact: Fact): number => (fact === 'answered' ? leaveAt - WARM_FOR : dueAt) - SMALL_MOVE;
  const [notified, answered, snoozed] = FACTS.map((fact) =>
    lookUp(ledger, fact, meeting, { since: since(fact), meetings }),
  );
  // A clock that was set back must not lengthen a snooze.
  return { notified, answered, snoozed: snoozed && { ...snoozed, at: Math.min(snoozed.at, now) } };
}

export function nudgeCandidates(situation: Situation): NudgeCandidate[] {
  const { meetings, settings, pausedUntil, now, timeZone } = situation;
  const momentOf = momentsIn(meetings, settings);
  return meetings
    .filter(({ kind }) => kind === 'client')
    .map((meeting) => {
      const moment = momentOf(meeting);
      const facts = factsOf(meeting, moment, situation);
      const returnsAt = facts.snoozed && facts.snoozed.at + SNOOZE;
      const notBefore = meeting.practice ? 0 : pausedUntil;
      // A nudge that has come stays through a small move.
      const at = Math.max(returnsAt ?? Math.min(moment.at, facts.notified?.at ?? Infinity), notBefore);
      const until = Math.max(moment.until, (returnsAt ?? 0) + RETURNS_FOR);
      const inHours = meeting.practice ?? inWorkingHours(startOf(meeting), settings, timeZone);
      return {
        ...moment,
        ...facts,
        meeting,
        dueAt: Math.min(Math.max(moment.dueAt, notBefore), at),
        at,
        until,
        isWanted: settings.nudge && inHours && Math.max(now, at) < until,
      };
    });
}
