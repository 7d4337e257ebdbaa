import type { AgendaMeeting } from '../../../../core/agenda/agenda-meeting.js';
import { endOf, startOf } from '../../../../core/agenda/timing.js';
import { nextLead } from '../../shared/time-phrases.js';
import { clockTime, userZone } from '../../../../core/calendar/zone.js';
import { showsTitle } from '../../shared/meeting-title.js';
import { kindLabels } from '../kinds/reasons.js';

const said = (parts: (string | false | undefined)[]): string[] => parts.filter((part): part is string => Boolean(part));

/** How far the agenda can be trusted on this meeting. */
export const doubtsAbout = ({ mayBeGone, remembered }: AgendaMeeting): string[] =>
  said([mayBeGone && 'may be cancelled', remembered && 'remembered']);

/** What follows a row's title. Where the kind stands in for the title, it is not said twice. */
export function rowNotes(meeting: AgendaMeeting, masked: boolean, now: number): string[] {
  const { kind, movesNudge } = meeting;
  return said([
    movesNudge ? 'nudge before it' : kind !== 'client' && showsTitle(meeting, masked) && kindLabels()[kind],
    startOf(meeting) <= now && now < endOf(meeting) && 'now',
    ...doubtsAbout(meeting),
  ]);
}

/** "Next · 10:30 AM · nudge at 10:25 AM", or "Tomorrow · 9:00 AM · …". */
export function nextLine({ start, nudgeAt }: AgendaMeeting, now: number): string {
  const lead = nextLead(start, now, userZone());
  const nudge = nudgeAt !== undefined && nudgeAt > now && `nudge at ${clockTime(nudgeAt, userZone())}`;
  // A countdown and a nudge's time do not fit on one line.
  return said([nudge && lead.startsWith('In ') ? 'Next' : lead, clockTime(start, userZone()), nudge]).join(' · ');
}

const dayName = (start: string): string =>
  new Date(start).toLocaleDateString('en', { weekday: 'long', month: 'long', day: 'numeric', timeZone: userZone() });

/** The meetings of each day, under that day's name. */
export function byDay(meetings: AgendaMeeting[]): [string, AgendaMeeting[]][] {
  const names = meetings.map(({ start }) => dayName(start));
  return [...new Set(names)].map((name) => [name, meetings.filter((_, index) => names[index] === name)]);
}
