import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, it, vi } from 'vitest';
import { fetchFeed } from '../../../../../core/calendar/feed/fetch-feed.js';
import { MAX_BYTES } from '../../../../../core/calendar/ics/refusal.js';
import { calendar } from '../ics/samples.js';
import { useFakeTimers } from '../../../../support/fake-timers.js';

const TEXT = calendar('X-WR-CALNAME:Zoë');
let server: Server;

async function serve(listener: RequestListener) {
  server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/s3cret.ics`);
}

async function failureAt(url: URL, credentials = {}, fetcher = fetch) {
  const result = await fetchFeed({ url, ...credentials }, fetcher);
  expect(JSON.stringify(result)).not.toMatch(/s3cret|127\.0/);
  return result.status === 'failed' ? result.failure : undefined;
}

afterEach(() => {
  vi.useRealTimers();
  server.closeAllConnections();
  server.close();
});

it('fetches, then asks only for changes', async () => {
  const validators = { etag: '"1"', lastModified: 'Mon, 01 Mar 2027 00:00:00 GMT' };
  const url = await serve(({ headers }, response) => {
    const same =
      headers['if-none-match'] === validators.etag && headers['if-modified-since'] === validators.lastModified;
    response.writeHead(same ? 304 : 200, { ETag: validators.etag, 'Last-Modified': validators.lastModified }).end(TEXT);
  });
  expect(await fetchFeed({ url }, fetch)).toEqual({ status: 'fresh', texts: [TEXT], ...validators });
  expect(await fetchFeed({ url, ...validators }, fetch)).toEqual({ status: 'unchanged' });
});

it('sends no cookies or referrer, and uses no cache', async () => {
  const spy = vi.fn(fetch);
  await fetchFeed({ url: await serve((_, response) => response.end(TEXT)) }, spy);
  expect(spy.mock.calls[0][1]).toMatchObject({ credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' });
});

it('follows a redirect and reads the charset that the server names', async () => {
  const url = await serve((request, response) => {
    if (request.url !== '/moved') return response.writeHead(302, { Location: '/moved' }).end();
    response.writeHead(200, { 'Content-Type': 'text/plain; charset=windows-1251' }).end(Buffer.from(TEXT, 'latin1'));
  });
  expect(await fetchFeed({ url }, fetch)).toMatchObject({ texts: [TEXT.replace('ë', 'л')] });
});

it('signs in with UTF-8, and tells a missing password from a wrong one', async () => {
  const expected = `Basic ${Buffer.from('zoë:pä€').toString('base64')}`;
  const url = await serve(({ headers }, response) =>
    response.writeHead(headers.authorization === expected ? 200 : 401).end(TEXT),
  );
  expect(await failureAt(url, { username: 'zoë', password: 'pä€' })).toBeUndefined();
  expect((await failureAt(url, { username: 'zoë', password: 'no' })).code).toBe('password-refused');
  expect((await failureAt(url)).code).toBe('password-needed');
});

it.each([
  [403, '', 'forbidden'],
  [404, '', 'not-found'],
  [429, '', 'busy'],
  [503, '', 'server'],
  [304, '', 'refused'],
  [200, '<html><input type="password"></html>', 'login-page'],
  [200, '{"s3cret":1}', 'bad-calendar'],
  [204, '', 'bad-calendar'],
])('names the cause of %i %s', async (status, body, code) => {
  const url = await serve((_, response) => response.writeHead(status).end(body));
  expect(await failureAt(url)).toMatchObject({ code });
});

it.each([429, 503])('passes on the wait that a %i asks for', async (status) => {
  const url = await serve((_, response) => response.writeHead(status, { 'Retry-After': '7200' }).end());
  expect(await failureAt(url)).toMatchObject({ retryAfterMs: 7_200_000 });
});

it.each([
  ['Digest realm="Basic calendars", nonce="1"', 'add-again'],
  ['Negotiate, NTLM', 'add-again'],
  ['Digest realm="a", Basic realm="a"', 'enter-password'],
])('gives the challenge %s the remedy %s', async (challenge, remedy) => {
  const url = await serve((_, response) => response.writeHead(401, { 'WWW-Authenticate': challenge }).end());
  expect(await failureAt(url, { username: 'a', password: 'b' })).toMatchObject({ remedy });
});

it('names a redirect that cannot be followed', async () => {
  const url = await serve((request, response) =>
    request.url === '/gone' ? request.socket.destroy() : response.writeHead(302, { Location: '/gone' }).end(),
  );
  expect(await failureAt(url)).toMatchObject({ code: 'redirect' });
});

it('takes a dropped connection for being offline', async () => {
  expect(await failureAt(await serve(({ socket }) => socket.destroy()))).toMatchObject({ code: 'offline' });
});

it('refuses a declared size over the limit without waiting for the body', async () => {
  const url = await serve((_, response) => response.writeHead(200, { 'Content-Length': MAX_BYTES + 1 }).write('B'));
  expect(await failureAt(url)).toMatchObject({ refusal: 'too-large' });
});

it('stops a body that grows past the limit', async () => {
  const body = gzipSync(Buffer.alloc(MAX_BYTES + 100_000), { level: 1 });
  const url = await serve((_, response) => response.writeHead(200, { 'Content-Encoding': 'gzip' }).write(body));
  expect(await failureAt(url)).toMatchObject({ refusal: 'too-large' });
});

it('gives up on a stalled body within 30 seconds', async () => {
  const url = await serve((_, response) => response.write('BEGIN:VCALENDAR'));
  useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const thenStall: typeof fetch = async (...request) => {
    const response = await fetch(...request);
    setImmediate(() => vi.advanceTimersByTime(29_000));
    return response;
  };
  expect(await failureAt(url, {}, thenStall)).toMatchObject({ code: 'timeout' });
});
