import { msg, str } from '@lit/localize';
import type { AgendaMeeting } from '../../../../core/agenda/agenda-meeting.js';
import { endOf, startOf } from '../../../../core/agenda/timing.js';
import { userZone } from '../../../../core/calendar/zone.js';
import { HOUR, MINUTE } from '../../../../core/time.js';
import { formatDate, formatTime } from '../../../../core/translation/formats.js';
import { showsTitle } from '../../shared/meeting-title.js';
import { nextLead } from '../../shared/time-phrases.js';
import { kindLabels } from '../kinds/reasons.js';

const said = (parts: (string | false | undefined)[]): string[] => parts.filter((part): part is string => Boolean(part));

const nudgeNote = ({ nudgeAt = 0 }: AgendaMeeting, now: number): string | false =>
  nudgeAt > now && msg(str`nudge at ${formatTime(nudgeAt)}`);

/** How far the agenda can be trusted on this meeting. */
export const doubtsAbout = ({ mayBeGone, remembered }: AgendaMeeting): string[] =>
  said([mayBeGone && msg('may be cancelled'), remembered && msg('remembered')]);

/** What follows a row's title. Where the kind stands in for the title, it is not said twice. */
export function rowNotes(meeting: AgendaMeeting, masked: boolean, now: number, leadMinutes: number): string[] {
  const { kind, movesNudge, nudgeAt = Infinity } = meeting;
  return said([
    movesNudge ? msg('nudge before it') : kind !== 'client' && showsTitle(meeting, masked) && kindLabels()[kind],
    nudgeAt < startOf(meeting) - leadMinutes * MINUTE && nudgeNote(meeting, now),
    startOf(meeting) <= now && now < endOf(meeting) && msg('now'),
    ...doubtsAbout(meeting),
  ]);
}

/** "Next · 10:30 AM · nudge at 10:25 AM", or "Tomorrow · 9:00 AM · …". */
export function nextLine(meeting: AgendaMeeting, now: number): string {
  const nudge = nudgeNote(meeting, now);
  const left = startOf(meeting) - now;
  // A countdown and a nudge's time do not fit on one line.
  const lead = nudge && left > 0 && left < HOUR ? msg('Next') : nextLead(meeting.start, now, userZone());
  return said([lead, formatTime(meeting.start), nudge]).join(' · ');
}

/** The meetings of each day, under that day's name. */
export function byDay(meetings: AgendaMeeting[]): [string, AgendaMeeting[]][] {
  const names = meetings.map(({ start }) => formatDate(start, { weekday: 'long', month: 'long', day: 'numeric' }));
  return [...new Set(names)].map((name) => [name, meetings.filter((_, index) => names[index] === name)]);
}
