// Which of a page's calendars are the advisor's.
import { withoutCalendars } from '../../../../core/agenda/agenda.js';
import type { PageCalendar } from '../../../../core/agenda/page-calendars.js';
import { local } from '../../../storage/local.js';
import { currentCalendars, saveCalendars } from '../store.js';

/** A colleague's copy may have been taken for a meeting of the advisor's feed, which would go when the copy does. */
async function unlinkFromOtherSources(source: string): Promise<void> {
  const { agenda, ...rest } = await currentCalendars();
  const isOfPage = (calendar: string): boolean => calendar.startsWith(source);
  const entries = agenda.entries.flatMap((entry) =>
    Object.keys(entry.ids).every(isOfPage)
      ? entry
      : withoutCalendars({ ...agenda, entries: [entry] }, isOfPage).entries,
  );
  await saveCalendars({ ...rest, agenda: { ...agenda, entries } });
}

export async function saveChoices(source: string, choices: PageCalendar[]): Promise<void> {
  const pageCalendars = (await local.get('pageCalendars')).map((calendar) => {
    const { isMine, decidedBy } = choices.find(({ id }) => id === calendar.id) ?? calendar;
    // What the page itself said is the user's needs no answer to stay so.
    return isMine && calendar.isMine && calendar.decidedBy === 'page' ? calendar : { ...calendar, isMine, decidedBy };
  });
  await local.set({ pageCalendars });
  if (choices.some(({ isMine }) => !isMine)) await unlinkFromOtherSources(source);
}
