// Anyone can send an invitation, and the browser's memory-backed storage is small: what is read is cut to fit it.
import type { Meeting, Reading } from '../calendar/types.js';
import { MINUTE } from '../time.js';
import type { Agenda } from './entry.js';
import { fingerprint } from '../fingerprint.js';
import { isNear, LOOK_AHEAD } from './window.js';

const MOST_OF_A_CALENDAR = 500;
const MOST_OF_A_SERIES = 50;
const MOST_OF_ALL = 1000;
/** In characters of JSON. The overview holds much of it a second time, and the browser allows ten megabytes. */
const LARGEST_AGENDA = 1_500_000;
const LONGEST_TEXT = 300;
const LONGEST_ID = 1000;
const LONGEST_LINK = 2000;
const MOST_PROBLEMS = 5;
/** A meeting that began this lately may still be nudged. */
const JUST_BEGUN = 10 * MINUTE;

const shortText = (text: string): string =>
  text.length > LONGEST_TEXT ? `${[...text.slice(0, 2 * LONGEST_TEXT)].slice(0, LONGEST_TEXT).join('')}…` : text;

/** Both ends are hashed, since an occurrence's id ends in its time. */
const shortId = (id: string): string =>
  id.length > LONGEST_ID ? `${id.length} ${fingerprint(id.slice(0, LONGEST_ID) + id.slice(-LONGEST_ID))}` : id;

const shortened = ({ seriesId, joinUrl, ...meeting }: Meeting): Meeting => ({
  ...meeting,
  id: shortId(meeting.id),
  title: shortText(meeting.title),
  ...(seriesId && { seriesId: shortId(seriesId) }),
  ...(joinUrl && joinUrl.length <= LONGEST_LINK && { joinUrl }),
});

/** What is under way or to come, soonest first; then the past, latest first. */
function byUrgency<Item>(items: Item[], meetingOf: (item: Item) => Meeting, now: number): Item[] {
  const ranked = items.map((item) => {
    const { start, end } = meetingOf(item);
    const isOver = Date.parse(end ?? start) < now - JUST_BEGUN;
    return { item, rank: Math.abs(Date.parse(start) - now) + (isOver ? LOOK_AHEAD : 0) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** One runaway series must not crowd out the rest. */
function mostUrgent(meetings: Meeting[], now: number): Meeting[] {
  const counts = new Map<string, number>();
  return byUrgency(meetings, (meeting) => meeting, now)
    .filter(({ id, seriesId = id }) => {
      const count = (counts.get(seriesId) ?? 0) + 1;
      counts.set(seriesId, count);
      return count <= MOST_OF_A_SERIES;
    })
    .slice(0, MOST_OF_A_CALENDAR);
}

export function withinLimits<Read extends Reading>(reading: Read, now: number): Read & { wasCut: boolean } {
  const near = reading.meetings.filter(({ start }) => isNear(start, now));
  const kept = new Set(mostUrgent(near, now));
  const distinctProblems = new Map(reading.problems.map((problem) => [problem.message, problem]));
  return {
    ...reading,
    // One that is not near is never added, but may be a known meeting that has moved away.
    meetings: reading.meetings.filter((meeting) => kept.has(meeting) || !isNear(meeting.start, now)).map(shortened),
    withdrawn: mostUrgent(reading.withdrawn ?? [], now).map(shortened),
    problems: [...distinctProblems.values()].slice(0, MOST_PROBLEMS),
    wasCut: kept.size < near.length,
  };
}

/** All the calendars together have a limit too. */
export function fittedAgenda(agenda: Agenda, now: number): Agenda {
  let size = 0;
  const kept = new Set(
    byUrgency(agenda.entries, ({ meeting }) => meeting, now)
      .slice(0, MOST_OF_ALL)
      .filter((entry) => (size += JSON.stringify(entry).length) <= LARGEST_AGENDA),
  );
  return { ...agenda, entries: agenda.entries.filter((entry) => kept.has(entry)) };
}
