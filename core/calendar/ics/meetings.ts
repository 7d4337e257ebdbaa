import { shortHash } from '../../fingerprint.js';
import { toIso } from '../../time.js';
import { isTimeAway } from '../invitation/facts.js';
import type { Meeting, Reading } from '../types.js';
import { type CalendarEvent, joinUrlOf } from './event.js';
import { type EventFacts, eventFactsOf } from './invitation.js';
import type { Occurrence } from './recurrence/series.js';
import { titleOf } from './status.js';
import { toStamp } from './time-value.js';

interface Details {
  eventId: string;
  title: string;
  joinUrl?: string;
  facts: EventFacts;
  isAway: boolean;
}

/** As Google's own pages name the event: without the domain, or the suffix of a series that was split. */
function eventIdOf({ source }: CalendarEvent): string {
  const uid = source.text('UID').trim();
  const id = uid.replace(/@google\.com$/i, '').replace(/_R\d{8}(?:T\d{6}Z?)?$/, '');
  return id || `no-uid-${shortHash([source.line('SUMMARY'), source.line('DTSTART'), source.line('DTEND')].join())}`;
}

function toMeeting({ start, end, originalStart }: Occurrence, { eventId, title, joinUrl, facts }: Details): Meeting {
  const names =
    originalStart === undefined ? { id: eventId } : { id: `${eventId}_${toStamp(originalStart)}`, seriesId: eventId };
  return { ...names, title, start: toIso(start), end: toIso(end), ...(joinUrl && { joinUrl }), ...facts };
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

type Sorted = Pick<Reading, 'meetings' | 'withdrawn' | 'away'>;

/** Meetings by start, then title, then end, each with an id of its own. */
export function sortMeetings(found: { meeting: Meeting; withdrawn: boolean; isAway: boolean }[]): Sorted {
  const byId = new Map<string, Meeting>();
  const sorted: Required<Sorted> = { meetings: [], withdrawn: [], away: [] };
  // Live meetings come first, so that a cancelled copy cannot take their id.
  for (const { meeting, withdrawn, isAway } of found.toSorted((a, b) => Number(a.withdrawn) - Number(b.withdrawn))) {
    const namesake = byId.get(meeting.id);
    if (namesake?.start === meeting.start && namesake.title === meeting.title) continue;
    if (namesake) meeting.id += `_${toStamp(Date.parse(meeting.start))}_${shortHash(meeting.title)}`;
    if (byId.has(meeting.id)) continue;
    byId.set(meeting.id, meeting);
    sorted[withdrawn ? 'withdrawn' : isAway ? 'away' : 'meetings'].push(meeting);
  }
  const inOrder = (a: Meeting, b: Meeting): number =>
    compareText(a.start, b.start) || compareText(a.title, b.title) || compareText(a.end ?? '', b.end ?? '');
  const { meetings, withdrawn, away } = sorted;
  return { meetings: meetings.sort(inOrder), withdrawn: withdrawn.sort(inOrder), ...(away.length > 0 && { away }) };
}

function detailsOf(event: CalendarEvent): Details {
  const title = titleOf(event);
  const facts = eventFactsOf(event, title);
  const isAway = isTimeAway(title, event.source.keyword('X-MICROSOFT-CDO-BUSYSTATUS') === 'OOF', facts.invitation);
  return { eventId: eventIdOf(event), title, joinUrl: joinUrlOf(event), facts, isAway };
}

export function toMeetings(occurrences: Occurrence[]): Sorted {
  const detailsByEvent = new Map<CalendarEvent, Details>();
  const found = occurrences.map((occurrence) => {
    const { event, withdrawn } = occurrence;
    const details = detailsByEvent.get(event) ?? detailsOf(event);
    detailsByEvent.set(event, details);
    return { meeting: toMeeting(occurrence, details), withdrawn, isAway: details.isAway };
  });
  return sortMeetings(found);
}
