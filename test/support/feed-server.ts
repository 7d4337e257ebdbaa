import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { toIso } from '../../core/time.js';

const stamp = (instant) => toIso(instant).replace(/[-:]|\.\d+/g, '');

/** A feed with no event on any date is taken for a broken one, so one with a free week has this. */
export const PAST_EVENT = {
  id: 'past',
  title: 'Lunch',
  start: Date.UTC(2020, 0, 6, 12),
  end: Date.UTC(2020, 0, 6, 13),
};

export function ics(meetings) {
  const events = meetings.flatMap(({ id, title, start, end, place, rule, ...more }) => [
    'BEGIN:VEVENT',
    `UID:${id}`,
    `DTSTAMP:${stamp(Date.now())}`,
    ...(more.changedAt ? [`LAST-MODIFIED:${stamp(more.changedAt)}`] : []),
    `DTSTART:${stamp(start)}`,
    `DTEND:${stamp(end)}`,
    `SUMMARY:${title}`,
    ...(place ? [`LOCATION:${place}`] : []),
    ...(rule ? [`RRULE:${rule}`] : []),
    ...(more.organizer ? [`ORGANIZER:mailto:${more.organizer}`] : []),
    ...(more.attendees ?? []).map((address) => `ATTENDEE:mailto:${address}`),
    ...(more.categories ? [`CATEGORIES:${more.categories}`] : []),
    ...(more.description ? [`DESCRIPTION:${more.description.replaceAll('\n', '\\n')}`] : []),
    ...(more.private ? ['CLASS:PRIVATE'] : []),
    ...(more.free ? ['TRANSP:TRANSPARENT'] : []),
    'END:VEVENT',
  ]);
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//warmup-agent//tests//EN', ...events, 'END:VCALENDAR', ''].join(
    '\r\n',
  );
}

/** A feed on loopback whose `body` and `status` a test changes. It sends no CORS headers, as real ones do not. */
export async function feedServer(meetings) {
  const feed = { body: ics(meetings), status: 200, answered: [] };
  const server = createServer((request, response) => {
    const etag = `"${createHash('sha1').update(feed.body).digest('hex')}"`;
    const status = feed.status === 200 && request.headers['if-none-match'] === etag ? 304 : feed.status;
    feed.answered.push(status);
    response
      .writeHead(status, { etag, 'content-type': 'text/calendar', connection: 'close' })
      .end(status === 200 ? feed.body : undefined);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening).unref());
  return Object.assign(feed, { url: `http://127.0.0.1:${server.address().port}/private-s3cr3t/basic.ics` });
}
