// Whether two files are copies of one calendar, and which is the newer.
import { Problems } from './problems.js';
import type { Component } from './text/component.js';
import { parseCalendars } from './text/parse.js';

/** What a file's contents say of where and when it was made. */
interface Edition {
  /** The file's name without the "(1)" or the date that a download adds. */
  stem: string;
  calendarNames: string[];
  /** By UID: when the event was last changed or exported, in iCalendar's form, which sorts. */
  events: Map<string, { stamp: string; sequence: number }>;
}

const latest = (stamps: string[]): string => stamps.reduce((a, b) => (b > a ? b : a), '');

export function editionOf(fileName: string, texts: string[]): Edition {
  const calendars = texts.flatMap((text) => parseCalendars(text, new Problems()));
  const events: Edition['events'] = new Map();
  const isEvent = (child: Component): boolean => child.kind === 'VEVENT' && child.text('UID').trim() !== '';
  for (const event of calendars.flatMap(({ children }) => children.filter(isEvent))) {
    const uid = event.text('UID').trim();
    const { stamp = '', sequence = 0 } = events.get(uid) ?? {};
    events.set(uid, {
      stamp: latest([stamp, event.keyword('DTSTAMP'), event.keyword('LAST-MODIFIED')]),
      sequence: Math.max(sequence, Number(event.text('SEQUENCE')) || 0),
    });
  }
  return {
    stem: fileName.toLowerCase().replace(/\P{L}/gu, ''),
    calendarNames: calendars.map((calendar) => calendar.text('X-WR-CALNAME').trim()).filter(Boolean),
    events,
  };
}

const sharedUids = (a: Edition, b: Edition): string[] => [...a.events.keys()].filter((uid) => b.events.has(uid));

/** Colleagues' calendars share some events, and so does one saved invitation, so a few shared events are not enough. */
export function isSameCalendar(a: Edition, b: Edition): boolean {
  const shared = sharedUids(a, b).length;
  const areNamed = a.calendarNames.length > 0 && b.calendarNames.length > 0;
  if (shared === 0 || (areNamed && !a.calendarNames.some((name) => b.calendarNames.includes(name)))) return false;
  const sizes = [a.events.size, b.events.size];
  return a.stem === b.stem || 2 * shared >= (areNamed ? Math.min(...sizes) : Math.max(...sizes));
}

/** Judged by the events in both, since deleting the one that was last changed must not make a copy look older. */
export function isOlder(copy: Edition, than: Edition): boolean {
  const shared = sharedUids(copy, than);
  const stampOf = ({ events }: Edition): string => latest(shared.map((uid) => events.get(uid)?.stamp ?? ''));
  const revisionsOf = ({ events }: Edition): number =>
    shared.reduce((sum, uid) => sum + (events.get(uid)?.sequence ?? 0), 0);
  const [ours, theirs] = [stampOf(copy), stampOf(than)];
  return ours && theirs && ours !== theirs ? ours < theirs : revisionsOf(copy) < revisionsOf(than);
}
