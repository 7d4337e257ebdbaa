// Which of a page's calendars are the advisor's. The answers are on disk, and the names and titles only in memory.
import { withoutCalendars } from '../../../../core/agenda/agenda.js';
import {
  type ListedCalendar,
  listedCalendars,
  onlyMine,
  type PageCalendar,
  withCalendarsSeen,
  withDescriptions,
} from '../../../../core/agenda/page-calendars.js';
import type { PageReading } from '../../../../core/calendar/types.js';
import { isSameData } from '../../../../core/same-data.js';
import { session } from '../../../storage/areas.js';
import { bookkeeping } from '../../../storage/bookkeeping.js';

interface OwnReading {
  mine: PageReading;
  /** Absent if the reading tells nothing new of its calendars. To be called under the lock. */
  saveCalendarsSeen?: () => Promise<void>;
}

export async function keepOwnCalendars(source: string, reading: PageReading): Promise<OwnReading> {
  const [known, { calendarDescriptions: described }] = await Promise.all([
    bookkeeping.get('pageCalendars'),
    session.get('calendarDescriptions'),
  ]);
  const pageCalendars = withCalendarsSeen(known, source, reading);
  const calendarDescriptions = withDescriptions(described, reading);
  const mine = onlyMine(reading, pageCalendars);
  if (isSameData([pageCalendars, calendarDescriptions], [known, described])) return { mine };
  async function saveCalendarsSeen(): Promise<void> {
    // The advisor may have answered meanwhile.
    await bookkeeping.set({
      pageCalendars: withCalendarsSeen(await bookkeeping.get('pageCalendars'), source, reading),
    });
    await session.set({ calendarDescriptions });
  }
  return { mine, saveCalendarsSeen };
}

export async function calendarsToChoose(source: string): Promise<ListedCalendar[]> {
  const listed = listedCalendars(await bookkeeping.get('pageCalendars'), source);
  if (listed.length === 0) return [];
  const { calendarDescriptions } = await session.get('calendarDescriptions');
  return listed.map((calendar) => ({ ...calendar, ...calendarDescriptions[calendar.id] }));
}

/** A colleague's copy may have been taken for a meeting of the advisor's feed, which would go when the copy does. */
async function unlinkFromOtherSources(source: string): Promise<void> {
  const { agenda } = await session.get('agenda');
  const isOfPage = (calendar: string): boolean => calendar.startsWith(source);
  const entries = agenda.entries.flatMap((entry) =>
    Object.keys(entry.ids).every(isOfPage)
      ? entry
      : withoutCalendars({ ...agenda, entries: [entry] }, isOfPage).entries,
  );
  await session.set({ agenda: { ...agenda, entries } });
}

export async function saveChoices(source: string, choices: PageCalendar[]): Promise<void> {
  const pageCalendars = (await bookkeeping.get('pageCalendars')).map((calendar) => {
    const { isMine, decidedBy } = choices.find(({ id }) => id === calendar.id) ?? calendar;
    // What the page itself said is the user's needs no answer to stay so.
    return isMine && calendar.isMine && calendar.decidedBy === 'page' ? calendar : { ...calendar, isMine, decidedBy };
  });
  await bookkeeping.set({ pageCalendars });
  if (choices.some(({ isMine }) => !isMine)) await unlinkFromOtherSources(source);
}

export async function forgetChoices(source: string): Promise<void> {
  const pageCalendars = (await bookkeeping.get('pageCalendars')).filter((calendar) => calendar.source !== source);
  await bookkeeping.set({ pageCalendars });
  await session.set({ calendarDescriptions: {} });
}
