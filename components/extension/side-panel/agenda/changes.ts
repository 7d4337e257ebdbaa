// What the advisor can change about a row, each with the way to take it back.
import { msg, str } from '@lit/localize';
import type { AgendaMeeting } from '../../../../core/agenda/agenda-meeting.js';
import type { CalendarStatus } from '../../../../core/agenda/calendar-state.js';
import { formatTime } from '../../../../core/translation/formats.js';
import type { Host } from '../../../../core/extension/host.js';

export interface Change {
  meetingId: string;
  label: string;
  detail?: string;
  /** What has happened. It names the meeting by its time, since it may stay on a shared screen. */
  outcome: string;
  make: () => Promise<void>;
  undo: () => Promise<void>;
}

type Scope = NonNullable<AgendaMeeting['corrected']>;

const describeScope = (scope: Scope): string =>
  scope === 'series' ? msg('This one and its repeats') : msg('Every event with this title');

/** Offered for a row that is on just one of the calendars that a page shows. */
export function calendarChanges(meeting: AgendaMeeting, calendars: CalendarStatus[], { send }: Host): Change[] {
  const all = calendars.flatMap(({ choices = [] }) => choices);
  const listed = all.find(({ id }) => id === meeting.calendarId);
  if (!listed || (listed.isMine && listed.decidedBy === 'page')) return [];
  const { source } = listed;
  const others = all.filter((each) => each !== listed && each.source === source && each.isMine);
  // If only one is left, there is nothing more to ask.
  const before = others.length === 1 ? [listed, ...others] : [listed];
  const after = before.map((each) => ({ ...each, isMine: each !== listed, decidedBy: 'advisor' as const }));
  return [
    {
      meetingId: meeting.id,
      label: msg('Not my calendar'),
      detail: msg('Every event on the same calendar'),
      outcome: msg(str`The calendar with the ${formatTime(meeting.start)} is left out.`),
      make: () => send('choosePageCalendars', source, after),
      undo: () => send('choosePageCalendars', source, before),
    },
  ];
}

export function changesTo(meeting: AgendaMeeting, { send }: Host): Change[] {
  const { id: meetingId, kind, corrected, title, practice, remembered } = meeting;
  if (practice) return [];
  const time = formatTime(meeting.start);
  const isClient = kind === 'client';
  const mark = (isClientMeeting: boolean | null, scope: Scope) => (): Promise<void> =>
    send('markMeeting', { meetingId, isClientMeeting, scope });
  const remove = (removed: boolean) => (): Promise<void> => send('removeMeeting', { meetingId, removed });

  const correct = (scope: Scope): Change => ({
    meetingId,
    label: isClient ? msg('Not a client meeting') : msg('It is a client meeting'),
    detail: describeScope(scope),
    outcome: isClient
      ? msg(str`Your ${time} is not a client meeting.`)
      : msg(str`Your ${time} is now a client meeting.`),
    make: mark(!isClient, scope),
    undo: mark(null, scope),
  });
  const takeBack = (scope: Scope): Change => ({
    meetingId,
    label: msg('Undo my correction'),
    detail: describeScope(scope),
    outcome: msg(str`Your ${time} is no longer corrected.`),
    make: mark(null, scope),
    undo: mark(isClient, scope),
  });

  const removal: Change = {
    meetingId,
    label: msg('Remove from the agenda'),
    outcome: msg(str`Your ${time} is removed.`),
    make: remove(true),
    undo: remove(false),
  };

  // Only its time is known, so there is no series or title to correct.
  if (remembered) return [removal];
  return [
    corrected === 'series' ? takeBack('series') : correct('series'),
    ...(corrected === 'title' ? [takeBack('title')] : []),
    ...(!corrected && title ? [correct('title')] : []),
    removal,
  ];
}
