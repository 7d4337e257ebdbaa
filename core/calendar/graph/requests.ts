import * as v from 'valibot';
import { fingerprint } from '../../fingerprint.js';
import { readBody } from '../../network/body.js';
import { CalendarError, failureOf, UNREADABLE } from '../failure.js';
import { MAX_BYTES } from '../ics/refusal.js';
import { withAwayEvents } from '../away.js';
import { mergeReadings } from '../merge-readings.js';
import type { IcsOptions, Reading } from '../types.js';
import type { Account, ExtraCalendar } from './account.js';
import { graphOrigin, type MicrosoftApp } from './app.js';
import { failureOfResponse, withinTimeLimit } from './failures.js';

export interface Access {
  app: MicrosoftApp;
  token: string;
  isTokenNew: boolean;
}

const PAGE_SIZE = 250;
const MOST_PAGES = 40;

const PageSchema = v.object({ value: v.array(v.unknown()), '@odata.nextLink': v.nullish(v.string()) });
const OwnedSchema = v.object({
  owner: v.nullish(v.object({ address: v.nullish(v.pipe(v.string(), v.toLowerCase())) })),
});
const CalendarSchema = v.object({
  ...OwnedSchema.entries,
  id: v.string(),
  name: v.nullish(v.string(), ''),
  isDefaultCalendar: v.nullish(v.boolean()),
});

/** The token goes to the cloud's own Graph alone, wherever a next link or a redirect may point. */
function get<Answer>(
  { app, token, isTokenNew }: Access,
  address: string,
  schema: v.GenericSchema<unknown, Answer>,
): Promise<Answer> {
  return withinTimeLimit(async (signal) => {
    const url = new URL(address, graphOrigin(app));
    if (url.origin !== graphOrigin(app)) throw new CalendarError(UNREADABLE);
    const response = await fetch(url.href, {
      headers: { Authorization: `Bearer ${token}`, Accept: 'application/json', Prefer: 'IdType="ImmutableId"' },
      signal,
      redirect: 'manual',
      credentials: 'omit',
      cache: 'no-store',
    });
    if (response.status < 400 && !response.ok) throw new CalendarError(UNREADABLE);
    if (!response.ok) throw new CalendarError(failureOfResponse(response, isTokenNew));
    return v.parse(schema, JSON.parse(new TextDecoder().decode(await readBody(response, MAX_BYTES))));
  });
}

/** Every page or a `CalendarError`, since part of a week would look like deletions. */
async function getAll(access: Access, address: string): Promise<unknown[]> {
  const pages: unknown[][] = [];
  let next: string | null | undefined = address;
  // A page can be empty with more to come.
  while (next) {
    if (pages.length === MOST_PAGES) throw new CalendarError(UNREADABLE);
    const page: v.InferOutput<typeof PageSchema> = await get(access, next, PageSchema);
    pages.push(page.value);
    next = page['@odata.nextLink'];
  }
  return pages.flat();
}

/** The address of the default calendar's owner, in lower case. */
export async function fetchOwner(access: Access): Promise<string | undefined> {
  return (await get(access, '/v1.0/me/calendar?$select=owner', OwnedSchema)).owner?.address ?? undefined;
}

export async function fetchExtraCalendars(access: Access, ownerEmail?: string): Promise<ExtraCalendar[]> {
  const calendars = v.parse(v.array(CalendarSchema), await getAll(access, `/v1.0/me/calendars?$top=${PAGE_SIZE}`));
  return calendars
    .filter(({ isDefaultCalendar }) => !isDefaultCalendar)
    .map(({ id, name, owner }) => ({
      id,
      name,
      ...(owner?.address && owner.address !== ownerEmail && { sharedBy: owner.address }),
    }));
}

/** There is no `$select`, which has been known to lose join links. */
async function fetchCalendar(access: Access, path: string, options: IcsOptions): Promise<Reading> {
  const range = `startDateTime=${options.from.toISOString()}&endDateTime=${options.to.toISOString()}`;
  const events = await getAll(access, `${path}/calendarView?${range}&$top=${PAGE_SIZE}`);
  const { readGraphEvents } = await import('./read-graph-events.js');
  const reading = withAwayEvents(readGraphEvents(events, options));
  const calendarId = fingerprint(`${options.ownerEmail} ${path}`);
  return { ...reading, meetings: reading.meetings.map((meeting) => ({ ...meeting, calendarId })) };
}

/**
 * The default calendar and each ticked one, in turn, since Graph takes four requests at once at most. One that is
 * deleted, or is not shared any more, costs only itself.
 */
export async function fetchReading(
  access: Access,
  { ownerEmail, extraCalendars = [] }: Account,
  options: IcsOptions,
): Promise<{ reading: Reading; isOneRefused: boolean }> {
  const readings = [await fetchCalendar(access, '/v1.0/me', { ...options, ownerEmail })];
  for (const { id, sharedBy = ownerEmail } of extraCalendars) {
    try {
      const path = `/v1.0/me/calendars/${encodeURIComponent(id)}`;
      readings.push(await fetchCalendar(access, path, { ...options, ownerEmail: sharedBy }));
    } catch (error) {
      if (!['sign-in-refused', 'no-mailbox'].includes(failureOf(error).code)) throw error;
    }
  }
  return { reading: mergeReadings(readings), isOneRefused: readings.length <= extraCalendars.length };
}
