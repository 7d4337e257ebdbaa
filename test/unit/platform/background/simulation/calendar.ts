// The true calendar, with every version that each event has had.
import { DAY, HOUR, MINUTE } from '../../../../../core/time.js';

const TITLES = { client: 'Annual review', call: 'Team meeting', travel: 'Drive to house', own: 'Dentist' };

/** Only client meetings are booked late, moved and cancelled, so the rest of the day is the same to everyone. */
function versionsOf(random, kind, start) {
  const versions = [
    { at: start - (kind === 'client' ? random.pick([2 * DAY, 2 * DAY, HOUR, 3 * MINUTE]) : 9 * DAY), start },
  ];
  while (kind === 'client' && versions.at(-1).start !== null && versions.length < 4 && random.chance(0.25)) {
    const last = versions.at(-1);
    const at = random.int(Math.max(last.at, last.start - 4 * HOUR) + 1, last.start - 1);
    versions.push({ at, start: random.chance(0.4) ? null : last.start + random.int(1, 8) * 30 * MINUTE });
  }
  return versions;
}

export function trueCalendar(random, firstDay, days) {
  const events = [];
  const add = (kind, start, minutes) =>
    events.push({
      title: `${TITLES[kind]} ${events.length}`,
      kind,
      length: minutes * MINUTE,
      versions: versionsOf(random, kind, start),
    });
  for (let n = 0; n < days * 9; n++) {
    const start = firstDay + Math.floor(n / 9) * DAY + random.int(16, 44) * 30 * MINUTE;
    const kind = random.pick(['client', 'client', 'client', 'call', 'own']);
    add(kind, start, random.pick([15, 28, 30, 60, 90, 180]));
    if (kind === 'client' && random.chance(0.2)) add('travel', start - 25 * MINUTE, 25);
  }
  return events;
}

/** Its start is undefined before the event was made, and null once it is cancelled. */
const versionAsOf = (event, instant) => event.versions.findLast(({ at }) => at <= instant) ?? {};

/** The calendar as it stood at `instant`, between `from` and `to`. */
export const snapshot = (calendar, instant, { from, to }, idPrefix) =>
  calendar.flatMap((event) => {
    const { start, at: changedAt } = versionAsOf(event, instant);
    if (!start || start < from || start >= to) return [];
    return { id: `${idPrefix} ${event.title}`, title: event.title, start, end: start + event.length, changedAt };
  });
