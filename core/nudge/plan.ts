import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { eventsOn } from '../agenda/masking.js';
import { backToBackRun, lastChance, startOf } from '../agenda/timing.js';
import type { Meeting } from '../calendar/types.js';
import { MINUTE } from '../time.js';
import { type NudgeCandidate, nudgeCandidates, type Situation, WARM_FOR } from './candidates.js';
import { erase, FACTS, type Ledger, note, pruneLedger } from './ledger.js';

export interface Nudge {
  meeting: AgendaMeeting;
  occasion: 'ahead' | 'back-to-back' | 'before-travel' | 'late';
  showsTitle: boolean;
  /** How many meetings run back to back from this one; 1 for a meeting on its own. */
  runLength: number;
}

export interface NudgePlan {
  /** The meetings, each with what is planned for it. */
  meetings: AgendaMeeting[];
  /** The meeting that the badge stands for. */
  badge?: AgendaMeeting;
  /** The notification to show now. */
  nudge?: Nudge;
  /** Nudges that have come, for meetings that have since moved a little. One that is still on screen is corrected. */
  moved: Nudge[];
  /** Meetings whose notification, if still on screen, is still true. */
  notificationsToKeep: AgendaMeeting[];
  /** When the plan next changes, if nothing else does. */
  wakeAt?: number;
  /** To store once `nudge` is shown. */
  ledger: Ledger;
}

/** A title could name one client on a screen shared with another. */
const mayShowTitle = ({ meeting, isHeldUp }: NudgeCandidate, { meetings, settings }: Situation, at: number): boolean =>
  settings.titleInNotification && !isHeldUp && eventsOn(meetings, at, meeting.id).length === 0;

function nudgeFor(candidate: NudgeCandidate, situation: Situation): Nudge {
  const { meeting, travel, leaveAt, isHeldUp } = candidate;
  const { meetings, now } = situation;
  const plain = now < startOf(meeting) ? 'ahead' : 'late';
  return {
    meeting,
    occasion: travel && now <= leaveAt + MINUTE ? 'before-travel' : isHeldUp && !travel ? 'back-to-back' : plain,
    showsTitle: mayShowTitle(candidate, situation, now),
    runLength: backToBackRun(meeting, meetings),
  };
}

/** Meetings that start together share one notification, and one warm-up. */
const startingWith = ({ start }: Meeting, all: NudgeCandidate[]): NudgeCandidate[] =>
  all.filter(({ meeting }) => meeting.start === start);
const isAnswered = (meeting: AgendaMeeting, all: NudgeCandidate[]): boolean =>
  meeting.kind === 'client' && startingWith(meeting, all).some(({ answered }) => answered);
const isNotified = (meeting: AgendaMeeting, all: NudgeCandidate[]): boolean =>
  startingWith(meeting, all).some(({ notified }) => notified);

/** Notes each fact again under its meeting's present id and start, so that it survives the next change of either. */
function withFactsRenewed(ledger: Ledger, all: NudgeCandidate[]): Ledger {
  let renewed = ledger;
  for (const candidate of all) {
    for (const fact of FACTS) if (candidate[fact]) renewed = note(renewed, fact, candidate.meeting, candidate[fact].at);
  }
  return renewed;
}

function withPlannedFields(
  meetings: AgendaMeeting[],
  all: NudgeCandidate[],
  toCome: NudgeCandidate[],
): AgendaMeeting[] {
  const candidateOf = new Map(all.map((candidate) => [candidate.meeting, candidate]));
  const nudgeTimes = new Map(toCome.map(({ meeting, at }) => [meeting, at]));
  const trips = new Set(toCome.map(({ travel }) => travel));
  return meetings.map((meeting) => {
    const { dueAt, isHeldUp, travel } = candidateOf.get(meeting) ?? {};
    return {
      ...meeting,
      ...(dueAt !== undefined && { dueAt }),
      ...(nudgeTimes.has(meeting) && { nudgeAt: nudgeTimes.get(meeting) }),
      ...(travel && { followsTravel: true }),
      ...(isHeldUp && { isHeldUp: true }),
      ...(isAnswered(meeting, all) && { warmedUp: true }),
      ...(trips.has(meeting) && { movesNudge: true }),
    };
  });
}

/** What to show now, and when to look again. Planning twice does no harm, so any event may lead here. */
export function planNudges(given: Situation): NudgePlan {
  const { ledger, checkAt } = pruneLedger(given.ledger, given.now);
  const situation = { ...given, ledger };
  const { meetings, now } = situation;
  const all = nudgeCandidates(situation);
  const open = all.filter(({ isWanted, meeting }) => isWanted && !isAnswered(meeting, all));
  const due = open.filter(({ dueAt }) => dueAt <= now);
  const ready = due.filter(({ at }) => at <= now);

  // One notification at a time: those of later meetings follow straight after.
  const unnotified = ready.filter(({ meeting }) => !isNotified(meeting, all));
  const [first] = unnotified;
  const notifiedNow = unnotified.filter(({ meeting }) => meeting.start === first?.meeting.start);
  const showsTitleNoLonger = (candidate: NudgeCandidate): boolean =>
    mayShowTitle(candidate, situation, candidate.notified?.at ?? now) && !mayShowTitle(candidate, situation, now);

  const changes = [
    checkAt ?? now,
    ...open.flatMap(({ dueAt, at }) => [dueAt, at]),
    ...due.flatMap(({ meeting, until }) => [nextWholeMinute(meeting, now), until]),
    // A call that starts takes a notification with a title off the screen.
    ...(ready.length > 0 ? meetings.map(startOf) : []),
  ].filter((at) => at > now);
  if (unnotified.length > notifiedNow.length) changes.push(now);

  const toCome = open.filter(({ at, meeting }) => at > now && !isNotified(meeting, all));
  return {
    meetings: withPlannedFields(meetings, all, toCome),
    badge: due[0]?.meeting,
    nudge: first && nudgeFor(first, situation),
    moved: ready.filter(({ notified }) => notified?.hasMoved).map((each) => nudgeFor(each, situation)),
    notificationsToKeep: ready.filter((candidate) => !showsTitleNoLonger(candidate)).map(({ meeting }) => meeting),
    wakeAt: changes.length > 0 ? Math.min(...changes) : undefined,
    ledger: notifiedNow.reduce(
      (sofar, { meeting }) => note(sofar, 'notified', meeting, now),
      withFactsRenewed(ledger, all),
    ),
  };
}

export const minutesUntil = (meeting: Pick<Meeting, 'start'>, now: number): number =>
  Math.ceil((startOf(meeting) - now) / MINUTE);

const nextWholeMinute = (meeting: Meeting, now: number): number =>
  startOf(meeting) - Math.max(0, minutesUntil(meeting, now) - 1) * MINUTE;

/** A snooze always returns in a minute, so it is offered only around the time of the nudge. */
export const canSnooze = (meeting: Pick<AgendaMeeting, 'start' | 'nudgeAt'>, now: number): boolean =>
  now < lastChance(meeting, true) && (meeting.nudgeAt ?? now) - now <= WARM_FOR;

/** The ledger once the advisor has put a nudge off. Meetings that share the notification share the reply. */
export function snooze({ meetings, ledger, now }: Situation, meetingId: string): Ledger {
  const start = meetings.find(({ id }) => id === meetingId)?.start;
  return meetings
    .filter((meeting) => meeting.start === start)
    .reduce(
      (sofar, each) => note(erase(erase(sofar, 'notified', each), 'answered', each), 'snoozed', each, now),
      ledger,
    );
}

/** The ledger once a warm-up has begun. One that is for no meeting in particular is for whichever is about to start. */
export function answer(situation: Situation, meetingId?: string): Ledger {
  const { ledger, now } = situation;
  const near = nudgeCandidates(situation).filter(({ leaveAt }) => leaveAt - now <= WARM_FOR);
  const answered = near.find(({ meeting, until }) => (meetingId ? meeting.id === meetingId : now < until));
  return answered ? note(ledger, 'answered', answered.meeting, now) : ledger;
}
