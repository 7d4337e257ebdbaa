import type { Calendar, Event } from '@microsoft/microsoft-graph-types';
import { HOUR } from '../../core/time.js';

export const OWNER = 'dana@whitlockwealth.example';

export const graphTime = (instant: number) => ({
  dateTime: new Date(instant).toISOString().replace('Z', '0000'),
  timeZone: 'UTC',
});

/** An hour's event, as `calendarView` gives it. */
export const graphEvent = (subject: string, start: number, more: Event = {}): Event => ({
  id: `AAkALg-${subject.replaceAll(' ', '-')}`,
  subject,
  type: 'singleInstance',
  start: graphTime(start),
  end: graphTime(start + HOUR),
  isAllDay: false,
  isCancelled: false,
  showAs: 'busy',
  sensitivity: 'normal',
  seriesMasterId: null,
  onlineMeeting: null,
  attendees: [],
  categories: [],
  organizer: { emailAddress: { name: 'Dana Whitlock', address: OWNER } },
  ...more,
});

export const GRAPH = 'https://graph.microsoft.com';

const refusal = (code: string, status: number) => Response.json({ error: { code } }, { status });

/** Graph's calendars, one event to a page, after a first page that is empty. */
export class GraphStandIn {
  events: Event[] = [];
  owner = OWNER;
  /** Those beside the default one. */
  calendars: { id: string; name: string; owner: string; events: Event[] }[] = [];
  /** Where the next links point. */
  linkOrigin = GRAPH;

  /** With `Calendars.ReadBasic` alone, a shared calendar is refused and every body is withheld. */
  answer(url: URL, prefer: string | null | undefined, readsShared = false): Response {
    const main: Calendar = { id: 'main', name: 'Calendar', isDefaultCalendar: true, owner: { address: this.owner } };
    const others = this.calendars.map(({ id, name, owner }): Calendar => ({ id, name, owner: { address: owner } }));
    if (url.pathname === '/v1.0/me/calendar') return Response.json(main);
    if (url.pathname === '/v1.0/me/calendars') return Response.json({ value: [main, ...others] });

    const [from = NaN, to = NaN] = ['startDateTime', 'endDateTime'].map((name) =>
      Date.parse(url.searchParams.get(name) ?? ''),
    );
    const [isView, id] = /^\/v1\.0\/me(?:\/calendars\/([^/]+))?\/calendarView$/.exec(url.pathname) ?? [];
    if (!isView || !(from < to) || prefer !== 'IdType="ImmutableId"') return refusal('ErrorInvalidParameter', 400);
    const calendar = id ? this.calendars.find((each) => each.id === decodeURIComponent(id)) : this;
    if (!calendar) return refusal('ErrorItemNotFound', 404);
    if (calendar.owner !== this.owner && !readsShared) return refusal('ErrorAccessDenied', 403);

    const page = Number(url.searchParams.get('$skip'));
    const next = new URL(url.pathname + url.search, this.linkOrigin);
    next.searchParams.set('$skip', String(page + 1));
    const events = page === 0 ? [] : calendar.events.slice(page - 1, page);
    const value = events.map((event) => (readsShared ? event : { ...event, body: undefined, bodyPreview: undefined }));
    return Response.json({ value, ...(page < calendar.events.length && { '@odata.nextLink': next.href }) });
  }
}
