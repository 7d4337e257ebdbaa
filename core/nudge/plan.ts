import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { eventsOn } from '../agenda/masking.js';
import { backToBackRun, lastChance, startOf } from '../agenda/timing.js';
import type { Meeting } from '../calendar/types.js';
import { DAY, MINUTE } from '../time.js';
import { erase, type Fact, type Ledger, note, notedAt, withoutExpired } from './ledger.js';
import { type Moment, type MomentRules, momentsIn } from './moments.js';
import { inWorkingHours, type WorkingHours } from './working-hours.js';

export const SNOOZE = MINUTE;
/** A snoozed nudge that comes back after the start stays this long. */
const RETURNS_FOR = 2 * MINUTE;
/** A warm-up this long before a meeting, or before setting off for it, was for that meeting. */
const WARM_FOR = 15 * MINUTE;

export interface Situation {
  /** Soonest first. */
  meetings: AgendaMeeting[];
  settings: WorkingHours & MomentRules & { nudge: boolean; titleInNotification: boolean };
  ledger: Ledger;
  pausedUntil: number;
  now: number;
  timeZone: string;
}

export interface Nudge {
  meeting: AgendaMeeting;
  occasion: 'ahead' | 'changeover' | 'before-travel' | 'late';
  showsTitle: boolean;
  /** How many meetings run back to back from this one; 1 for a meeting on its own. */
  runLength: number;
  canSnooze: boolean;
}

export interface NudgePlan {
  /** The meetings, each with what is planned for it. */
  meetings: AgendaMeeting[];
  /** The meeting that the badge stands for. */
  badge?: AgendaMeeting;
  /** The notification to show now. */
  nudge?: Nudge;
  /** Meetings whose notification, if still on screen, is still true. */
  standing: AgendaMeeting[];
  /** When the plan next changes, if nothing else does. */
  wakeAt?: number;
  /** To store once `nudge` is shown. */
  ledger: Ledger;
}

/** A client meeting's moment, once the advisor's pause, snooze and warm-up are allowed for. */
interface Prospect extends Moment {
  meeting: AgendaMeeting;
  isWanted: boolean;
  isAnswered: boolean;
  notifiedAt?: number;
}

function prospects({ meetings, settings, ledger, pausedUntil, now, timeZone }: Situation): Prospect[] {
  const momentOf = momentsIn(meetings, settings);
  return meetings
    .filter(({ kind }) => kind === 'client')
    .map((meeting) => {
      const moment = momentOf(meeting);
      // Hashing is the slow part, and nothing is noted of a meeting days ahead.
      const noted = (fact: Fact): number | undefined =>
        moment.dueAt - now < DAY ? notedAt(ledger, fact, meeting, moment.dueAt) : undefined;
      const snoozedAt = noted('snoozed');
      const returnsAt = snoozedAt === undefined ? undefined : snoozedAt + SNOOZE;
      const notBefore = meeting.practice ? 0 : pausedUntil;
      const at = Math.max(returnsAt ?? moment.at, notBefore);
      const until = Math.max(moment.until, (returnsAt ?? 0) + RETURNS_FOR);
      const inHours = meeting.practice ?? inWorkingHours(startOf(meeting), settings, timeZone);
      return {
        ...moment,
        meeting,
        dueAt: Math.min(Math.max(moment.dueAt, notBefore), at),
        at,
        until,
        isWanted: settings.nudge && inHours && Math.max(now, at) < until,
        isAnswered: noted('answered') !== undefined,
        notifiedAt: noted('notified'),
      };
    });
}

/** A title could name one client on a screen shared with another. */
const mayShowTitle = ({ meeting, isChangeover }: Prospect, { meetings, settings }: Situation, at: number): boolean =>
  settings.titleInNotification && !isChangeover && eventsOn(meetings, at, meeting.id).length === 0;

function nudgeFor(prospect: Prospect, situation: Situation): Nudge {
  const { meeting, travel, leaveAt, isChangeover } = prospect;
  const { meetings, now } = situation;
  const plain = now < startOf(meeting) ? 'ahead' : 'late';
  return {
    meeting,
    occasion: travel && now <= leaveAt + MINUTE ? 'before-travel' : isChangeover && !travel ? 'changeover' : plain,
    showsTitle: mayShowTitle(prospect, situation, now),
    runLength: backToBackRun(meeting, meetings),
    canSnooze: canSnooze(meeting, now),
  };
}

function annotated(meetings: AgendaMeeting[], all: Prospect[], toCome: Prospect[]): AgendaMeeting[] {
  const prospectOf = new Map(all.map((prospect) => [prospect.meeting, prospect]));
  const nudgeTimes = new Map(toCome.map(({ meeting, at }) => [meeting, at]));
  const trips = new Set(toCome.map(({ travel }) => travel));
  return meetings.map((meeting) => {
    const { dueAt, isChangeover, isAnswered } = prospectOf.get(meeting) ?? {};
    return {
      ...meeting,
      ...(dueAt !== undefined && { dueAt }),
      ...(nudgeTimes.has(meeting) && { nudgeAt: nudgeTimes.get(meeting) }),
      ...(isChangeover && { changeover: true }),
      ...(isAnswered && { warmedUp: true }),
      ...(trips.has(meeting) && { movesNudge: true }),
    };
  });
}

/** What to show now, and when to look again. Planning twice does no harm, so any event may lead here. */
export function planNudges(given: Situation): NudgePlan {
  const situation = { ...given, ledger: withoutExpired(given.ledger, given.now) };
  const { meetings, ledger, now } = situation;
  const all = prospects(situation);
  const open = all.filter(({ isWanted, isAnswered }) => isWanted && !isAnswered);
  const due = open.filter(({ dueAt }) => dueAt <= now);
  const ready = due.filter(({ at }) => at <= now);

  // Meetings that start together share one notification. Any that start later get theirs straight after.
  const unnotified = ready.filter(({ notifiedAt }) => notifiedAt === undefined);
  const [first] = unnotified;
  const notifiedNow = unnotified.filter(({ meeting }) => meeting.start === first?.meeting.start);
  const showsTitleNoLonger = (prospect: Prospect): boolean =>
    mayShowTitle(prospect, situation, prospect.notifiedAt ?? now) && !mayShowTitle(prospect, situation, now);

  const changes = [
    ...open.flatMap(({ dueAt, at }) => [dueAt, at]),
    ...due.flatMap(({ meeting, until }) => [nextWholeMinute(meeting, now), until]),
    // A call that starts takes a notification with a title off the screen.
    ...(ready.length > 0 ? meetings.map(startOf) : []),
  ].filter((at) => at > now);
  if (unnotified.length > notifiedNow.length) changes.push(now);

  const toCome = open.filter(({ at, notifiedAt }) => at > now && notifiedAt === undefined);
  return {
    meetings: annotated(meetings, all, toCome),
    badge: due[0]?.meeting,
    nudge: first && nudgeFor(first, situation),
    standing: ready.filter((prospect) => !showsTitleNoLonger(prospect)).map(({ meeting }) => meeting),
    wakeAt: changes.length > 0 ? Math.min(...changes) : undefined,
    ledger: notifiedNow.reduce((sofar, { meeting }) => note(sofar, 'notified', meeting, now), ledger),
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
  const near = prospects(situation).filter(({ leaveAt }) => leaveAt - now <= WARM_FOR);
  const answered = near.find(({ meeting, until }) => (meetingId ? meeting.id === meetingId : now < until));
  return answered ? note(ledger, 'answered', answered.meeting, now) : ledger;
}
