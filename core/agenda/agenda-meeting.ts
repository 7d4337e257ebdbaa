import type { ClassifiedMeeting } from './kinds/kind.js';

/** One row of the agenda. The planner fills in the fields from `dueAt` on. */
export interface AgendaMeeting extends ClassifiedMeeting {
  practice?: true;
  /** The calendars that it is on, while the advisor has not said whose one of them is. */
  calendarGroups?: string[];
  /** Known only from the times kept on disk, so it has no title. */
  remembered?: true;
  /** Of a remembered row, the hash of the id that its meeting had. */
  rememberedKey?: string;
  /** Of a remembered row, that its meeting had a join link or guests. */
  hadLinkOrGuests?: true;
  /** From when a client meeting's warm-up is due: the lead before it, or before the travel to it. */
  dueAt?: number;
  /** When its notification will come. Absent if none is to come. */
  nudgeAt?: number;
  /** Its notification waits, or waited, for the meeting before it to end. */
  isHeldUp?: true;
  /** The advisor travels to it. */
  followsTravel?: true;
  /** Travel that a nudge comes before. */
  movesNudge?: true;
  /** The advisor has begun a warm-up for it. */
  warmedUp?: true;
}
