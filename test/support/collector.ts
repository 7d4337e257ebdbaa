import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** What the collector does with one POST. `{}` takes it whole. */
export interface Behaviour {
  /** 200 unless given. With any but a 2xx, nothing is kept. */
  status?: number;
  headers?: Record<string, string>;
  /** In place of the usual JSON. */
  body?: string;
  /** A partial success that rejects the first so many records. */
  reject?: number;
  /** `stall` never answers. `reset` cuts the connection. `lose-answer` keeps the records and then cuts it. */
  fault?: 'stall' | 'reset' | 'lose-answer';
}

/** A log record's attributes by key, as plain values. */
export type UsageRecord = Record<string, string | number | boolean>;

export interface CollectedRequest {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

const plain = ({ stringValue, boolValue, intValue }) => stringValue ?? boolValue ?? Number(intValue);

export function recordsIn(body: string): UsageRecord[] {
  return JSON.parse(body)
    .resourceLogs.flatMap(({ scopeLogs }) => scopeLogs)
    .flatMap(({ logRecords }) => logRecords)
    .map(({ attributes }) => Object.fromEntries(attributes.map(({ key, value }) => [key, plain(value)])));
}

// No Max-Age beyond zero: every request from a page has to pass its own preflight.
const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Content-Type',
  'Access-Control-Expose-Headers': 'Retry-After',
  'Access-Control-Max-Age': '0',
};

/** An OTLP/HTTP JSON logs receiver on loopback. Assign to `behave` to make it misbehave. */
export async function startCollector() {
  const server = createServer(async (request, response) => {
    const { method = '', url: path = '', headers } = request;
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    collector.requests.push({ method, path, headers, body });
    if (method === 'OPTIONS') return response.writeHead(204, CORS).end();
    if (method !== 'POST' || path !== '/v1/logs') return response.writeHead(404, CORS).end();
    if (headers['content-type'] !== 'application/json') return response.writeHead(415, CORS).end();

    const records = recordsIn(body);
    const { status = 200, reject = 0, fault, ...answer } = collector.behave(records);
    if (fault === 'stall') return;
    if (fault !== 'reset' && status < 300) collector.records.push(...records.slice(reject));
    if (fault) return request.socket.destroy();
    const partialSuccess = reject ? { rejectedLogRecords: String(reject), errorMessage: 'over quota' } : {};
    response.writeHead(status, { ...CORS, 'Content-Type': 'application/json', ...answer.headers });
    response.end(answer.body ?? JSON.stringify({ partialSuccess }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const collector = {
    origin,
    endpoint: `${origin}/v1/logs`,
    /** Every request, preflights too. */
    requests: [] as CollectedRequest[],
    /** What was kept, duplicates too. */
    records: [] as UsageRecord[],
    behave: (() => ({})) as (records: UsageRecord[]) => Behaviour,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return collector;
}

export type Collector = Awaited<ReturnType<typeof startCollector>>;
