// One page can show several calendars, and only the advisor's own should nudge.
import type { CalendarLabel, Meeting, PageReading } from '../calendar/types.js';
import type { AgendaMeeting } from './agenda-meeting.js';
import { type Agenda, type Entry, slotOf, union } from './entry.js';
import { groupBy } from '../group-by.js';

const MOST_CALENDARS = 200;
const SAMPLES = 3;
const LONGEST_TEXT = 80;

/** All that is kept of a calendar on disk. */
export interface PageCalendar {
  /** Its meetings' `calendarId`. */
  id: string;
  /** The id of the page source that shows it. */
  source: string;
  isMine: boolean;
  decidedBy: 'advisor' | 'page' | 'nobody';
}

/** What the advisor can know a calendar by. It stays in memory. */
export interface CalendarDescription {
  name?: string;
  samples: Pick<Meeting, 'title' | 'start'>[];
}

export type ListedCalendar = PageCalendar & Partial<CalendarDescription>;

const allMeetings = ({ meetings, colleagueMeetings = [] }: PageReading): Meeting[] => [
  ...meetings,
  ...colleagueMeetings,
];

function labelsIn(reading: PageReading): CalendarLabel[] {
  const ids = new Set(allMeetings(reading).flatMap(({ calendarId }) => calendarId ?? []));
  return [...ids].slice(0, MOST_CALENDARS).map((id) => reading.calendars?.find((label) => label.id === id) ?? { id });
}

/** Advisors look at many colleagues' calendars. Once they have answered, another is listed without a question. */
export function withCalendarsSeen(known: PageCalendar[], source: string, reading: PageReading): PageCalendar[] {
  const hasAnswered = known.some((each) => each.source === source && each.decidedBy === 'advisor');
  const added = labelsIn(reading)
    .filter(({ id }) => !known.some((each) => each.id === id))
    .map(({ id, owner }): PageCalendar => {
      const isClear = owner === 'user' || (owner === 'colleague' && hasAnswered);
      return { id, source, isMine: owner !== 'colleague', decidedBy: isClear ? 'page' : 'nobody' };
    });
  return [...known, ...added].slice(0, MOST_CALENDARS);
}

/** Samples are kept once there are enough, so that they do not change under the advisor's eyes. */
export function withDescriptions(
  reading: PageReading,
  known: Record<string, CalendarDescription> = {},
): Record<string, CalendarDescription> {
  const described = labelsIn(reading).map(({ id, name }): [string, CalendarDescription] => {
    const seen = allMeetings(reading)
      .filter(({ calendarId }) => calendarId === id)
      .map(({ title, start }) => ({ title: title.slice(0, LONGEST_TEXT), start }));
    const candidates = [...(known[id]?.samples ?? []), ...seen];
    const samples = candidates.filter(({ title }, at) => candidates.findIndex((each) => each.title === title) === at);
    return [id, { ...(name && { name: name.slice(0, LONGEST_TEXT) }), samples: samples.slice(0, SAMPLES) }];
  });
  return { ...known, ...Object.fromEntries(described) };
}

/** A source's calendars, once there is something to choose. */
export function listedCalendars(known: PageCalendar[], source: string): PageCalendar[] {
  const ofSource = known.filter((each) => each.source === source);
  return ofSource.length > 1 || ofSource.some(({ isMine }) => !isMine) ? ofSource : [];
}

/** A reading with the advisor's calendars alone. Another's copy of a meeting must not move or cancel theirs. */
export function onlyMine({ colleagueMeetings = [], ...reading }: PageReading, known: PageCalendar[]): PageReading {
  const isMine = ({ calendarId }: Meeting): boolean | undefined => known.find(({ id }) => id === calendarId)?.isMine;
  const ticked = new Map(colleagueMeetings.filter(isMine).map((meeting) => [meeting.id, meeting]));
  return {
    ...reading,
    meetings: [...reading.meetings.filter((meeting) => isMine(meeting) !== false), ...ticked.values()],
    withdrawn: reading.withdrawn?.filter((meeting) => isMine(meeting) !== false),
  };
}

/** Undefined for a meeting that a feed or an account also has, which makes it the advisor's. */
function calendarOf(
  calendarId: string | undefined,
  sources: string[],
  known: PageCalendar[],
): PageCalendar | undefined {
  const calendar = known.find(({ id }) => id === calendarId);
  const isListed = calendar && listedCalendars(known, calendar.source).length > 0;
  return isListed && sources.every((source) => source.startsWith(calendar.source)) ? calendar : undefined;
}

const calendarOfEntry = ({ meeting, ids }: Entry, known: PageCalendar[]): PageCalendar | undefined =>
  calendarOf(meeting.calendarId, Object.keys(ids), known);

/** What was read before the advisor answered is only left out, so that the answer can be undone. */
export const agendaOfMine = (agenda: Agenda, known: PageCalendar[]): Agenda => ({
  ...agenda,
  entries: agenda.entries.filter((entry) => calendarOfEntry(entry, known)?.isMine !== false),
});

/** Says which calendar each row is on, and leaves out remembered rows that are not the advisor's. */
export function withCalendarsNoted(rows: AgendaMeeting[], mine: Agenda, known: PageCalendar[]): AgendaMeeting[] {
  // One row stands for a meeting's copies on several calendars.
  const copies = groupBy(mine.entries, ({ gone, meeting }) => (gone ? [] : [slotOf(meeting)]));
  return rows.flatMap((row) => {
    const calendars = copies.get(slotOf(row))?.map((entry) => calendarOfEntry(entry, known)) ?? [
      calendarOf(row.calendarId, row.calendars, known),
    ];
    if (calendars.some((each) => each?.isMine === false)) return [];
    const groups = union(
      [],
      calendars.map((each) => (each?.decidedBy === 'nobody' ? each.id : DECIDED)),
    );
    return {
      ...row,
      ...(new Set(calendars).size > 1 && { calendarId: undefined }),
      ...(groups.some((group) => group !== DECIDED) && { calendarGroups: groups }),
    };
  });
}

/** The group of every calendar that is known to be the advisor's. */
const DECIDED = 'mine';

/** Until the advisor has said whose they are, two calendars may be two people's, and neither waits for the other. */
export const areOfOnePerson = (
  { calendarGroups: some = [DECIDED] }: AgendaMeeting,
  { calendarGroups: others = [DECIDED] }: AgendaMeeting,
): boolean => some.some((group) => others.includes(group));
