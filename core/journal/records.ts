// All that a journal holds: runs, reflections on them, and the client meetings that they are counted against.
import * as v from 'valibot';
import { EntrySchema, InstantSchema, type JournalEntry, outcomeOf } from './entry.js';

export const ReflectionSchema = v.object({
  runId: v.pipe(v.string(), v.nonEmpty('must not be empty')),
  reflectedAt: InstantSchema,
  answer: v.picklist(['kept', 'partly', 'not-today']),
  meetingStart: v.optional(InstantSchema),
  meetingKey: v.optional(v.string()),
  intention: v.optional(v.string()),
});

/** How an intention went. A run has at most one for each meeting. */
export type Reflection = v.InferOutput<typeof ReflectionSchema>;

export const CountedMeetingSchema = v.object({ start: InstantSchema, meetingKey: v.optional(v.string()) });

/** A client meeting that has begun. */
export type CountedMeeting = v.InferOutput<typeof CountedMeetingSchema>;

/** A union would try each kind in turn, which is slow for a whole journal. */
export const RecordSchema = v.lazy((input) => {
  const { id, runId } = (input ?? {}) as { id?: unknown; runId?: unknown };
  return id ? EntrySchema : runId ? ReflectionSchema : CountedMeetingSchema;
});

export type JournalRecord = JournalEntry | Reflection | CountedMeeting;

/** The journal holds one record for each key. */
export function recordKey(record: JournalRecord): string {
  if ('id' in record) return `entry ${record.id}`;
  if ('runId' in record) return `reflection ${record.runId} ${record.meetingKey ?? record.meetingStart ?? ''}`;
  return `meeting ${record.start} ${record.meetingKey ?? ''}`;
}

export const belongsToRun = (record: JournalRecord, id: string): boolean =>
  'id' in record ? record.id === id : 'runId' in record && record.runId === id;

export interface JournalContents {
  records: JournalRecord[];
  /** How many records could not be read. */
  damaged: number;
}

export interface RecordsByKind {
  entries: JournalEntry[];
  reflections: Reflection[];
  meetings: CountedMeeting[];
}

export const byKind = (records: JournalRecord[]): RecordsByKind => ({
  entries: records.filter((record) => 'id' in record),
  reflections: records.filter((record) => 'runId' in record),
  meetings: records.filter((record) => 'start' in record),
});

/** The instant from which its retention period runs. */
export function timeOf(record: JournalRecord): string {
  if ('id' in record) return record.startedAt;
  return 'runId' in record ? record.reflectedAt : record.start;
}

export const oldestFirst = (records: JournalRecord[]): JournalRecord[] =>
  records.toSorted((a, b) => Date.parse(timeOf(a)) - Date.parse(timeOf(b)));

export const holdsAnswers = (record: JournalRecord): boolean =>
  ['answers', 'model', 'client', 'intention'].some((field) => field in record);

export function withoutAnswers(record: JournalRecord): JournalRecord {
  if ('id' in record) return outcomeOf(record);
  return 'runId' in record ? v.parse(v.omit(ReflectionSchema, ['intention']), record) : record;
}
