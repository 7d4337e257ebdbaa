// The times and kinds that are kept on disk, so that nudges go on after a restart. They hold no title, name or link.
import * as v from 'valibot';
import type { Span } from '../calendar/types.js';
import type { AgendaMeeting } from './agenda-meeting.js';
import { covers } from './disagreements.js';
import { isNear } from './window.js';

const instant = v.pipe(v.string(), v.isoTimestamp());

export const RememberedTimeSchema = v.object({
  start: instant,
  end: v.nullable(instant),
  kind: v.picklist(['client', 'call', 'travel', 'own']),
  free: v.optional(v.literal(true)),
  unsure: v.optional(v.literal(true)),
  calendars: v.array(v.string()),
});

export type RememberedTime = v.InferOutput<typeof RememberedTimeSchema>;

export const timesOf = (meetings: AgendaMeeting[]): RememberedTime[] =>
  meetings
    .filter(({ practice }) => !practice)
    .map(({ start, end, kind, free, mayBeGone, calendars }) => ({
      start,
      end,
      kind,
      free,
      unsure: mayBeGone,
      calendars,
    }));

/** What one calendar's reading leaves: it replaces the times of the days that it read, and any that it lists. */
export const withoutReplaced = (
  times: RememberedTime[],
  calendar: string,
  read: { days: Span[]; starts: string[] },
): RememberedTime[] =>
  times.filter(
    ({ start, calendars }) =>
      !calendars.includes(calendar) || !(covers(read.days, start) || read.starts.includes(start)),
  );

const keyOf = ({ start, end, kind }: Pick<RememberedTime, 'start' | 'end' | 'kind'>): string =>
  `remembered ${start} ${end} ${kind}`;

/** Rows for the times that are near, and that no other calendar has since shown. */
export function rememberedMeetings(times: RememberedTime[], known: AgendaMeeting[], now: number): AgendaMeeting[] {
  const shown = new Set(known.map(keyOf));
  const distinct = new Map(times.filter(({ start }) => isNear(start, now)).map((time) => [keyOf(time), time]));
  return [...distinct]
    .filter(([id]) => !shown.has(id))
    .map(([id, { unsure, ...time }]) => ({
      ...time,
      mayBeGone: unsure,
      id,
      title: '',
      series: [],
      reason: 'remembered',
      remembered: true,
    }));
}
