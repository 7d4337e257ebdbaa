import { AddressError } from '../faults.js';
import { serviceUrl } from '../network/address.js';
import { readBody } from '../network/body.js';
import { timeLimit } from '../network/time-limit.js';
import { SECOND } from '../time.js';
import { toOtlpLogs } from './otlp.js';
import { acceptedOutcome, failedOutcome, TIMED_OUT, UNREACHABLE, type Outcome } from './outcome.js';
import type { UsageReport } from './usage-report.js';

// Chrome stops an extension's worker whose request takes 30 seconds.
const TIME_LIMIT = 10 * SECOND;
const LONGEST_BODY = 64 * 1024;
// "otel.example.com/v1/logs" is a host that lost its https://, not a path on the page's own server.
const PATH = /^\s*(?:\.{0,2}|[\w-]+)\//;

/** A collector's logs address, or throws the reason. A path is taken from `pageUrl`, if there is one. */
export function logsUrl(endpoint: string, pageUrl?: string): URL {
  const url = serviceUrl(endpoint, PATH.test(endpoint) ? pageUrl : undefined);
  if (url.username || url.password)
    throw new AddressError('address-has-password', 'The address must not hold a user name or password.');
  if (url.pathname === '/') url.pathname = '/v1/logs';
  return url;
}

/** Posts a batch once, to an address from `logsUrl`. It never throws, and the request starts before it returns. */
export async function sendBatch(
  endpoint: URL | string,
  batch: readonly UsageReport[],
  now = Date.now(),
): Promise<Outcome> {
  const limit = timeLimit(TIME_LIMIT);
  try {
    const response = await fetch(String(endpoint), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(toOtlpLogs(batch)),
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      redirect: 'manual',
      keepalive: true,
      signal: limit.signal,
    });
    const failed = failedOutcome(response, now);
    if (failed) return failed;
    // A body that breaks off is no reason to send the batch again.
    const body = await readBody(response, LONGEST_BODY).catch(() => undefined);
    return acceptedOutcome(new TextDecoder().decode(body), batch.length);
  } catch {
    return limit.isUp() ? TIMED_OUT : UNREACHABLE;
  } finally {
    limit.release();
  }
}
