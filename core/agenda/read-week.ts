import { withAwayEvents } from '../calendar/away.js';
import { readIcs } from '../calendar/ics/read-ics.js';
import { mergeReadings } from '../calendar/merge-readings.js';
import type { Reading } from '../calendar/types.js';
import { messageOf } from '../faults.js';
import { weekAround } from './window.js';

/** The calendars of one feed or file as one reading. Of several in an export, a bad one costs only itself. */
export function readWeek(texts: string[], now: number, timeZone: string, ownerEmail?: string): Reading {
  const readings = texts.map((text): Reading => {
    try {
      return withAwayEvents(readIcs(text, { ...weekAround(now), timeZone, ownerEmail }));
    } catch (error) {
      if (texts.length === 1) throw error;
      return { meetings: [], covered: [], problems: [{ code: 'unreadable-calendar', message: messageOf(error) }] };
    }
  });
  return mergeReadings(readings);
}

/** No event on any date, which is not the same as a free week. */
export const hasNoEvents = (texts: string[]): boolean => !texts.some((text) => /BEGIN[ \t]?:[ \t]?VEVENT/i.test(text));
