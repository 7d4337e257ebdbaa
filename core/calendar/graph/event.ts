// The part of a Graph event that is read. Any field may be null, missing or of the wrong type, and is then empty.
import * as v from 'valibot';
import { isObject } from '../../same-data.js';

const text = v.fallback(v.string(), '');
const keyword = v.fallback(v.pipe(v.string(), v.toLowerCase()), '');
const flag = v.fallback(v.boolean(), false);
const list = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.fallback(v.array(item), []);
const record = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> =>
  v.fallback(v.object(entries), v.parse(v.object(entries), {}));

const time = record({ dateTime: text, timeZone: text });
const place = record({ displayName: text, locationUri: text });
const response = record({ response: keyword });
const person = record({ type: keyword, status: response, emailAddress: record({ name: text, address: text }) });

const EventSchema = record({
  '@removed': v.fallback(v.pipe(v.unknown(), v.transform(Boolean)), false),
  id: text,
  iCalUId: text,
  type: keyword,
  seriesMasterId: text,
  lastModifiedDateTime: text,
  subject: text,
  start: time,
  end: time,
  recurrence: record({ range: record({ type: keyword, endDate: text }) }),
  isAllDay: flag,
  isCancelled: flag,
  isOrganizer: flag,
  showAs: keyword,
  sensitivity: keyword,
  responseStatus: response,
  organizer: person,
  attendees: list(person),
  categories: list(text),
  location: place,
  locations: list(place),
  onlineMeeting: record({ joinUrl: text }),
  onlineMeetingUrl: text,
  body: record({ contentType: keyword, content: text }),
  bodyPreview: text,
});

export type GraphEvent = v.InferOutput<typeof EventSchema>;

/** A delta answer gives an occurrence only its ids and times, and leaves the rest to its series' row. */
export function parseEvents(rows: readonly unknown[]): GraphEvent[] {
  const objects = Array.from(rows, (row) => (isObject(row) ? row : {}));
  const masters = new Map(objects.filter(({ type }) => type === 'seriesMaster').map((row) => [row.id, row]));
  return objects.map((row) => {
    const master = row.seriesMasterId ? masters.get(row.seriesMasterId) : undefined;
    const { id, type, start, end } = row;
    return v.parse(EventSchema, { ...master, ...row, id, type, start, end });
  });
}
