import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { readBody } from '../../network/body.js';
import { timeLimit } from '../../network/time-limit.js';
import { SECOND } from '../../time.js';
import { type CalendarFailure, OFFLINE, TIMED_OUT } from '../failure.js';
import { decodeCalendarFile } from '../ics/text/decode.js';
import { assertWithinLimit, CalendarRefusal, MAX_BYTES } from '../ics/refusal.js';
import { failureOfContent, failureOfResponse } from './failures.js';

/** From the last fresh answer. With them, a server need not send an unchanged calendar again. */
export interface Validators {
  etag?: string;
  lastModified?: string;
}

export interface FeedRequest extends Validators {
  url: URL | string;
  username?: string;
  password?: string;
}

export type FeedResult =
  | ({ status: 'fresh'; texts: string[] } & Validators)
  | { status: 'unchanged' }
  | { status: 'failed'; failure: CalendarFailure };

// Chrome stops an extension's worker whose request takes 30 seconds.
const TIME_LIMIT = 25 * SECOND;

function headersFor({ username = '', password = '', etag, lastModified }: FeedRequest): Headers {
  const headers = new Headers({ Accept: 'text/calendar, */*;q=0.5' });
  if (username || password) {
    const utf8 = new TextEncoder().encode(`${username}:${password}`);
    headers.set('Authorization', `Basic ${btoa(String.fromCharCode(...utf8))}`);
  }
  if (etag) headers.set('If-None-Match', etag);
  if (lastModified) headers.set('If-Modified-Since', lastModified);
  return headers;
}

/** A password does not follow a redirect to another site, so a 401 from there says nothing about it. */
const isLostInRedirect = ({ type, status, redirected, url }: Response, asked: URL): boolean =>
  type === 'opaqueredirect' ||
  [301, 302, 303, 307, 308].includes(status) ||
  (status === 401 && redirected && new URL(url).origin !== asked.origin);

async function download(
  request: FeedRequest,
  fetch: typeof globalThis.fetch,
  signal: AbortSignal,
): Promise<FeedResult> {
  const url = new URL(request.url);
  const headers = headersFor(request);
  const ask = (redirect: RequestRedirect): Promise<Response> =>
    fetch(url.href, {
      headers,
      signal,
      redirect,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
    });
  // A redirect to a host that the browser has not allowed fails just as being offline does. Only asking again tells.
  const response = await ask('follow').catch(() => ask('manual'));
  if (response.status === 304 && (request.etag || request.lastModified)) return { status: 'unchanged' };
  if (isLostInRedirect(response, url)) return { status: 'failed', failure: { remedy: 'try-again', code: 'redirect' } };
  if (!response.ok) return { status: 'failed', failure: failureOfResponse(response, headers.has('Authorization')) };

  assertWithinLimit(Number(response.headers.get('Content-Length')));
  const charset = /charset="?([\w-]+)/i.exec(response.headers.get('Content-Type') ?? '')?.[1] ?? '';
  const texts = decodeCalendarFile(await readBody(response, MAX_BYTES), normalizeEncoding(charset) ?? undefined);
  const etag = response.headers.get('ETag');
  const lastModified = response.headers.get('Last-Modified');
  return { status: 'fresh', texts, ...(etag && { etag }), ...(lastModified && { lastModified }) };
}

/** Fetches a feed once. It never throws, and a failure never holds the address. */
export async function fetchFeed(request: FeedRequest, fetch: typeof globalThis.fetch): Promise<FeedResult> {
  const limit = timeLimit(TIME_LIMIT);
  try {
    return await download(request, fetch, limit.signal);
  } catch (error) {
    if (error instanceof CalendarRefusal) return { status: 'failed', failure: failureOfContent(error) };
    return { status: 'failed', failure: limit.isUp() ? TIMED_OUT : OFFLINE };
  } finally {
    limit.release();
  }
}
