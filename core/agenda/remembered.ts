// The times and kinds that are kept on disk, so that nudges go on after a restart. They hold no title, name or link.
import * as v from 'valibot';
import type { Span } from '../calendar/types.js';
import { fingerprint } from '../fingerprint.js';
import { DAY } from '../time.js';
import type { AgendaMeeting } from './agenda-meeting.js';
import { covers } from './disagreements.js';
import { hasLinkOrGuests } from './masking.js';
import { isNear } from './window.js';

const instant = v.pipe(v.string(), v.isoTimestamp());

export const RememberedTimeSchema = v.object({
  start: instant,
  end: v.nullable(instant),
  kind: v.picklist(['client', 'call', 'travel', 'own']),
  free: v.optional(v.literal(true)),
  unsure: v.optional(v.literal(true)),
  hadLinkOrGuests: v.optional(v.literal(true)),
  calendars: v.array(v.string()),
  calendarId: v.optional(v.string()),
  /** The hash of the meeting's id. */
  key: v.optional(v.string()),
  /** When the clock first said that it is not near. */
  farSince: v.optional(v.number()),
});

export type RememberedTime = v.InferOutput<typeof RememberedTimeSchema>;

const timesOf = (meetings: AgendaMeeting[]): RememberedTime[] =>
  meetings
    .filter(({ practice, remembered }) => !practice && !remembered)
    .map((meeting) => {
      const { id, start, end, kind, free, mayBeGone: unsure, calendars, calendarId } = meeting;
      const hadLinkOrGuests = hasLinkOrGuests(meeting) || undefined;
      return { key: fingerprint(id), start, end, kind, free, unsure, hadLinkOrGuests, calendars, calendarId };
    });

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

/** The id of the row that stands for a meeting while only its time is known. */
export const rememberedId = ({ start, end, kind }: Pick<RememberedTime, 'start' | 'end' | 'kind'>): string =>
  `remembered ${start} ${end} ${kind}`;

/** The times that are near, and that no other calendar has since shown. */
function stillUnread(times: RememberedTime[], known: AgendaMeeting[], now: number): RememberedTime[] {
  const shown = new Set(known.filter(({ remembered }) => !remembered).map(rememberedId));
  const unread = times.filter((time) => isNear(time.start, now) && !shown.has(rememberedId(time)));
  // Of those that are alike the last is kept, so that must be one that masks the screen.
  unread.sort((a, b) => Number(a.hadLinkOrGuests ?? false) - Number(b.hadLinkOrGuests ?? false));
  return [...new Map(unread.map((time) => [rememberedId(time), { ...time, farSince: undefined }])).values()];
}

export const rememberedMeetings = (times: RememberedTime[], known: AgendaMeeting[], now: number): AgendaMeeting[] =>
  stillUnread(times, known, now).map(({ unsure, key, ...time }) => ({
    ...time,
    rememberedKey: key,
    id: rememberedId(time),
    title: '',
    series: [],
    reason: 'remembered',
    remembered: true,
    mayBeGone: unsure,
  }));

/**
 * What to keep on disk. A time that is not near may only seem so, by a clock that is wrong, so it goes only once the
 * clock has gone on saying so for a day.
 */
export function timesToSave(
  { saved, unreplaced }: { saved: RememberedTime[]; unreplaced: RememberedTime[] },
  meetings: AgendaMeeting[],
  now: number,
): RememberedTime[] {
  const far = saved
    .filter(({ start, farSince = now }) => !isNear(start, now) && now - farSince < DAY)
    .map((time) => ({ ...time, farSince: Math.min(time.farSince ?? now, now) }));
  return [...timesOf(meetings), ...stillUnread(unreplaced, meetings, now), ...far];
}
