import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SECOND } from '../../../../core/time.js';
import { logsUrl, sendBatch } from '../../../../core/usage/send.js';
import { startCollector, type Behaviour, type Collector } from '../../../support/collector.js';
import { reports } from './reports.js';
import { useFakeTimers } from '../../../support/fake-timers.js';

let collector: Collector;
beforeEach(async () => void (collector = await startCollector()));
afterEach(() => {
  vi.useRealTimers();
  return collector.close();
});

function sendTo(behaviour: Behaviour) {
  collector.behave = () => behaviour;
  return sendBatch(collector.endpoint, reports(3));
}

test.each([429, 502, 503, 504])('%i is retried, with its Retry-After', async (status) => {
  const outcome = await sendTo({ status, headers: { 'Retry-After': '7' } });
  expect(outcome).toMatchObject({ status: 'retry', waitMs: 7000 });
});

test.each([400, 401, 403, 404, 408, 413, 500, 501])('%i is a refusal that names it', async (status) => {
  const message = expect.stringContaining(String(status));
  expect(await sendTo({ status })).toMatchObject({ status: 'refused', failure: { message } });
});

test('a redirect is not followed', async () => {
  const outcome = await sendTo({ status: 307, headers: { Location: '/elsewhere' } });
  expect(outcome).toMatchObject({ status: 'refused', failure: { kind: 'redirect' } });
  expect(collector.requests).toHaveLength(1);
});

test('a web page is not taken for a success', async () => {
  const outcome = await sendTo({ headers: { 'Content-Type': 'text/html; charset=utf-8' }, body: '<h1>Sign in</h1>' });
  expect(outcome).toMatchObject({ status: 'refused', failure: { kind: 'web-page' } });
});

test.each([
  ['', 0],
  ['OK', 0],
  ['null', 0],
  ['{"partialSuccess":{"errorMessage":"only a warning"}}', 0],
  ['{"partialSuccess":{"rejectedLogRecords":"-1"}}', 0],
  ['{"partialSuccess":{"rejectedLogRecords":"2"}}', 2],
  ['{"partialSuccess":{"rejectedLogRecords":2}}', 2],
  ['{"partialSuccess":{"rejectedLogRecords":"900"}}', 3],
])('a success with the body %j rejects %i', async (body, rejected) => {
  expect(await sendTo({ body })).toMatchObject({ status: 'accepted', rejected });
});

test('a partial success gives the collector’s reason', async () => {
  expect(await sendTo({ reject: 1 })).toMatchObject({
    failure: { message: 'The collector rejected 1 of 3: over quota', values: { said: 'over quota' } },
  });
});

test('a success whose body is endless, or breaks, is not sent again', async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024)) });
  const broken = new ReadableStream({ pull: (stream) => stream.error(new Error('reset')) });
  for (const body of [endless, broken]) {
    vi.spyOn(globalThis, 'fetch').mockResolvedValueOnce(new Response(body));
    const outcome = await sendBatch(collector.endpoint, reports(1));
    expect(outcome).toEqual({ status: 'accepted', rejected: 0 });
  }
});

test('a cut connection and a stall are retried', async () => {
  expect(await sendTo({ fault: 'reset' })).toMatchObject({ status: 'retry', failure: { kind: 'offline' } });
  useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const stalled = sendTo({ fault: 'stall' });
  vi.advanceTimersByTime(29 * SECOND);
  expect(await stalled).toMatchObject({ status: 'retry', failure: { kind: 'timeout' } });
});

const PAGE = 'https://crm.example.com/clients/7';

test.each([
  [' https://otel.example.com:4318 ', 'https://otel.example.com:4318/v1/logs'],
  ['https://otel.example.com/?key=1', 'https://otel.example.com/v1/logs?key=1'],
  ['https://otel.example.com/ingest', 'https://otel.example.com/ingest'],
  ['/otel/v1/logs', 'https://crm.example.com/otel/v1/logs'],
  ['../logs', 'https://crm.example.com/logs'],
  ['v1/logs', 'https://crm.example.com/clients/v1/logs'],
])('the endpoint %j is %s', (endpoint, url) => expect(logsUrl(endpoint, PAGE).href).toBe(url));

test.each([
  ['', /not a web address/],
  ['otel.example.com/v1/logs', /https:\/\//],
  ['otel.example.com:4318', /https:\/\//],
  ['http://otel.example.com', /Plain http/],
  ['https://me:secret@otel.example.com', /password/],
])('the endpoint %j is refused', (endpoint, reason) => expect(() => logsUrl(endpoint, PAGE)).toThrow(reason));
