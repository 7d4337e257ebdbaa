// What an advisor wants. It sees the true calendar, what the laptop was shown of it, and the notifications, and no more.
import { HOUR, MINUTE, toIso } from '../../../../../core/time.js';

export class Judge {
  faults = [];
  notifications = 0;
  checks = 0;
  /** How often each start has been notified. */
  #notified = new Map();
  /** By title: each source's last word, the starts seen to be left, and the start that is surely known. */
  #told = new Map();

  constructor(calendar, settings) {
    Object.assign(this, { calendar, settings, lead: settings.leadMinutes * MINUTE });
  }

  /** After a restart the times are still known, but not who said what. */
  sawRestart() {
    for (const [title, { sure }] of this.#told) this.#told.set(title, { words: new Map(), left: new Set(), sure });
  }

  /** `isLive`: a visible tab that is up to date. */
  sawReading(meetings, { from, to }, source, isLive) {
    const changedAt = Math.max(...meetings.map((meeting) => meeting.changedAt));
    for (const { title } of this.calendar) {
      const word = meetings.find((meeting) => meeting.title === title)?.start ?? null;
      const told = this.#told.get(title) ?? { words: new Map(), left: new Set(), sure: undefined };
      const before = told.words.get(source);
      const isFirstSinceRestart = told.words.size === 0;
      if (word === null && (isLive || isFirstSinceRestart) && from <= told.sure && told.sure < to)
        told.sure = undefined;
      if (word === null && !(before && from <= before && before < to)) continue;

      if (before && before !== word && (isLive || word === null)) told.left.add(before);
      const alone = [...told.words.keys()].every((id) => id === source);
      if (isLive && (told.sure !== word || !told.seenAt)) told.seenAt = Date.now();
      if (isLive || alone) told.sure = word;
      // A source that has changed since the last live sighting may know better.
      else if (before !== word && word !== told.sure && !told.left.has(word) && !(changedAt < told.seenAt))
        Object.assign(told, { sure: undefined, left: new Set() });
      this.#told.set(title, { ...told, words: told.words.set(source, word) });
    }
  }

  /** The events of these kinds that are or ever were at such a time. */
  #everAt(kinds, isAt) {
    return this.calendar.filter(
      ({ kind, length, versions }) =>
        kinds.includes(kind) && versions.some(({ start }) => start && isAt(start, start + length)),
    );
  }

  /** When the advisor has to get up for a meeting: at the earliest, as the drive to it begins. */
  #leavesAt(start) {
    const drives = this.#everAt(['travel'], (from, to) => from < start && Math.abs(start - to) <= 15 * MINUTE);
    return Math.min(start, ...drives.map(({ versions }) => versions[0].start));
  }

  /** `isUnhindered`: the worker's own alarm brought it, and not waking, a restart or a new reading. */
  sawNotification({ id, title, at }, isUnhindered) {
    if (!id.startsWith('nudge-')) return;
    this.notifications++;
    const start = Number(id.slice('nudge-'.length));
    const complain = (what) => this.faults.push(`${what}: for ${toIso(start)}, at ${toIso(at)}`);
    const clients = this.#everAt(['client'], (from) => from === start);
    const inACall = this.#everAt(['call'], (from, to) => from <= at && at < to && to - from <= 2 * HOUR).length > 0;
    const mayBeSharing = this.#everAt(['call'], (from, to) => from <= at && at < to + 10 * MINUTE).length > 0;
    const mustGo = at >= start || this.#everAt(['travel'], (from) => from === at).length > 0;

    if (clients.length === 0) complain('That is no client');
    else if (clients.every(({ title }) => this.#told.get(title)?.left.has(start)))
      complain('That was moved or cancelled');
    // A meeting that takes the place of another has a nudge of its own.
    const leavers = clients.filter(({ versions }) => versions.slice(0, -1).some((each) => each.start === start));
    const told = this.#notified.get(start) ?? 0;
    if (told >= Math.min(clients.length, 1 + leavers.length)) complain('I have been told already');
    if (at < this.#leavesAt(start) - this.lead || at >= start + 5 * MINUTE) complain('That is no use to me now');
    if (inACall && !mustGo && isUnhindered && !this.settings.notifyDuringMeetings) complain('I am in a call');
    if (mayBeSharing && !title.startsWith('Your meeting')) complain('Others can see that name');
    this.#notified.set(start, told + 1);
  }

  /** Looks at the screen without waking the worker: its own alarm must have done that. */
  inspect(now, badge, timeZone) {
    for (const { title } of this.calendar.filter(({ kind }) => kind === 'client')) {
      const start = this.#told.get(title)?.sure;
      if (!(start - this.lead <= now && now <= start)) continue;
      if (this.settings.workingHoursOnly && !isOfficeTime(start, timeZone)) continue;
      this.checks++;
      const isBusy = this.#everAt(['client', 'call'], (from, to) => from <= now && now < to).length > 0;
      const mayWait = isBusy && now < start && !this.settings.notifyDuringMeetings;
      if (!/m$|now/.test(badge) || !(this.#notified.has(start) || mayWait))
        this.faults.push(`I was not told: ${title} at ${toIso(start)}, seen ${toIso(now)}`);
    }
  }
}

const clocks = {};
function isOfficeTime(instant, timeZone) {
  clocks[timeZone] ??= new Intl.DateTimeFormat('en', { timeZone, weekday: 'short', hour: 'numeric', hourCycle: 'h23' });
  const [day, hour] = clocks[timeZone].format(instant).split(/,? /);
  return !['Sat', 'Sun'].includes(day) && Number(hour) >= 8 && Number(hour) < 18;
}
