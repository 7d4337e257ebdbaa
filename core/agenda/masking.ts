// When titles, names and intentions are hidden, in case the screen is shared. The rule is cautious: an event that is
// classed as the advisor's own time may still be a call.
import { HOUR, MINUTE } from '../time.js';
import type { AgendaMeeting } from './agenda-meeting.js';
import { endOf, startOf } from './timing.js';

const JOINED_EARLY_BY = 2 * MINUTE;
const MAY_OVERRUN_BY = 10 * MINUTE;
const MASKED_AFTER_END = HOUR;
const HIDING_OFFERED_FOR = 5 * MINUTE;

/** What the advisor last did about masking. All windows share it. */
export interface MaskChoice {
  /** The events during which they showed the titles. */
  shownDuring?: string[];
  shownAt?: number;
  /** When they hid the titles. */
  hiddenAt?: number;
  /** Absent if the titles stay hidden until they are shown. */
  hiddenUntil?: number;
}

export const hasLinkOrGuests = ({ joinUrl, invitation, hadLinkOrGuests }: AgendaMeeting): boolean =>
  hadLinkOrGuests ?? (joinUrl !== undefined || invitation?.invited !== undefined);

const mayBeShared = (meeting: AgendaMeeting): boolean =>
  !meeting.practice && (hasLinkOrGuests(meeting) || meeting.kind === 'client' || meeting.kind === 'call');

/** With its start, so that an event that is moved masks again. */
const keyOf = ({ id, start }: AgendaMeeting): string => `${id} ${start}`;

const eventsAround = (meetings: AgendaMeeting[], now: number, afterEnd: number): AgendaMeeting[] =>
  meetings.filter(
    (meeting) => mayBeShared(meeting) && startOf(meeting) - JOINED_EARLY_BY <= now && now < endOf(meeting) + afterEnd,
  );

/** The events that mask the titles now, unless the advisor has shown them. */
export const maskingEvents = (meetings: AgendaMeeting[], now: number): string[] =>
  eventsAround(meetings, now, MASKED_AFTER_END).map(keyOf);

export function isMasked(meetings: AgendaMeeting[], choice: MaskChoice, now: number): boolean {
  const { shownDuring = [], hiddenAt, hiddenUntil = Infinity } = choice;
  if (hiddenAt !== undefined && now < hiddenUntil) return true;
  return maskingEvents(meetings, now).some((key) => !shownDuring.includes(key));
}

/** Titles that were just shown keep their button, so that it does not vanish from under the pointer or the focus. */
export const offersHiding = (meetings: AgendaMeeting[], { shownAt = -Infinity }: MaskChoice, now: number): boolean =>
  now < shownAt + HIDING_OFFERED_FOR || maskingEvents(meetings, now).length > 0;

/** To join is to be in the meeting, however early. Titles that were hidden for longer stay so. */
export function choiceOnJoining(meeting: AgendaMeeting, before: MaskChoice, now: number): MaskChoice {
  const until = Math.max(endOf(meeting), now) + MASKED_AFTER_END;
  const isOpenEnded = before.hiddenAt !== undefined && before.hiddenUntil === undefined;
  return { hiddenAt: now, hiddenUntil: isOpenEnded ? undefined : Math.max(until, before.hiddenUntil ?? 0) };
}

/** The events that the advisor may be in now. The one that is being warmed up for counts only from its start. */
export const eventsOn = (meetings: AgendaMeeting[], now: number, ownId: string | undefined): AgendaMeeting[] =>
  eventsAround(meetings, now, MAY_OVERRUN_BY).filter((meeting) => meeting.id !== ownId || startOf(meeting) <= now);

/**
 * Why a warm-up should hide its own meeting's details. It shows them only while it has no reason that is newer than
 * the advisor's asking for them.
 */
export const reasonsToHide = (on: AgendaMeeting[], { hiddenAt }: MaskChoice): string[] => [
  ...on.map(keyOf),
  ...(hiddenAt === undefined ? [] : [`hidden ${hiddenAt}`]),
];
