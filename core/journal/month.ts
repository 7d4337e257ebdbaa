// Whether it helps: this month's client meetings, the warm-ups before them, and the intentions that were kept.
import { MINUTE, toIso } from '../time.js';
import { isCompleted, type JournalEntry } from './entry.js';
import type { RecordsByKind, Reflection } from './records.js';

/** A run that names no meeting is for one that starts this soon after it. */
const LEADS_BY = 15 * MINUTE;

export interface Month {
  warmUps: number;
  /** The other three are each among these. */
  meetings: number;
  warmedUp: number;
  kept: number;
  partly: number;
}

/** Two meetings that began at the same time count as one. */
export function monthFrom({ entries, reflections, meetings }: RecordsByKind, from: number, now: number): Month {
  const [first, last] = [toIso(from), toIso(now)];
  const isInMonth = (instant: string): boolean => first <= instant && instant <= last;
  const counted = meetings.filter(({ start }) => isInMonth(start));
  const starts = [...new Set(counted.map(({ start }) => start))].sort();
  const startByKey = new Map(counted.map(({ meetingKey, start }) => [meetingKey, start]));
  const startsWithoutKey = new Set(counted.filter(({ meetingKey }) => !meetingKey).map(({ start }) => start));

  /** A meeting is followed by its key, wherever it moved. Its start serves only where one side has no key. */
  function startOfMeeting({ meetingKey, meetingStart = '' }: JournalEntry | Reflection): string | undefined {
    if (!meetingKey) return starts.includes(meetingStart) ? meetingStart : undefined;
    return startByKey.get(meetingKey) ?? (startsWithoutKey.has(meetingStart) ? meetingStart : undefined);
  }
  function startWarmedUpFor(entry: JournalEntry): string | undefined {
    if (entry.meetingStart) return startOfMeeting(entry);
    const next = starts.find((start) => start >= entry.startedAt);
    return next && Date.parse(next) - Date.parse(entry.startedAt) <= LEADS_BY ? next : undefined;
  }

  const countDistinct = (some: (string | undefined)[]): number => new Set(some.filter(Boolean)).size;
  const answered = (answer: Reflection['answer']): number =>
    countDistinct(reflections.filter((each) => each.answer === answer).map(startOfMeeting));
  const completed = entries.filter(isCompleted);
  return {
    warmUps: completed.filter(({ startedAt }) => isInMonth(startedAt)).length,
    meetings: starts.length,
    warmedUp: countDistinct(completed.map(startWarmedUpFor)),
    kept: answered('kept'),
    partly: answered('partly'),
  };
}
