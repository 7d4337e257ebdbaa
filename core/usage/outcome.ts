// What a collector's answer means: https://opentelemetry.io/docs/specs/otlp/#otlphttp-response
import { LOCAL_NETWORK_ADVICE } from '../network/address.js';
import type { Failure } from '../network/health.js';
import { retryAfterMs } from '../network/backoff.js';

export type Outcome =
  /** All but `rejected` of the batch was taken. None of it may be sent again. */
  | { status: 'accepted'; rejected: number; failure?: Failure }
  | { status: 'retry'; failure: Failure; waitMs?: number }
  | { status: 'refused'; failure: Failure };

const LONGEST_REASON = 200;

export const UNREACHABLE: Outcome = {
  status: 'retry',
  failure: {
    kind: 'offline',
    message: `The collector could not be reached. You may be offline, or it may not allow this origin (CORS). ${LOCAL_NETWORK_ADVICE}`,
    values: {},
  },
};

export const TIMED_OUT: Outcome = {
  status: 'retry',
  failure: { kind: 'timeout', message: 'The collector took too long to answer and timed out.', values: {} },
};

/** The outcome, unless the answer is a collector's success. */
export function failedOutcome({ ok, status, type, headers }: Response, now: number): Outcome | undefined {
  const failure = (kind: string, message: string): Failure => ({ kind, message, values: { status } });
  const waitMs = retryAfterMs(headers, now);
  const retry = (kind: string, message: string): Outcome => ({
    status: 'retry',
    failure: failure(kind, message),
    waitMs,
  });
  const refused = (kind: string, message: string): Outcome => ({ status: 'refused', failure: failure(kind, message) });

  if (status === 429) return retry('busy', 'The collector asked for fewer requests (429).');
  if (status >= 502 && status <= 504) return retry('unavailable', `The collector is unavailable (${status}).`);
  if (type === 'opaqueredirect' || (status >= 300 && status < 400)) {
    return refused('redirect', 'The address redirects, which is never followed. Give the collector’s final address.');
  }
  if (status === 401 || status === 403) return refused('denied', `The collector denied access (${status}).`);
  if (status === 404) return refused('not-found', 'No collector is at this address (404). Most end in /v1/logs.');
  if (!ok) return refused('refused', `The collector refused the request (${status}).`);
  if (headers.get('Content-Type')?.startsWith('text/html')) {
    return refused('web-page', 'The address answered with a web page, so it is not a collector.');
  }
  return undefined;
}

interface PartialSuccess {
  rejectedLogRecords?: unknown;
  errorMessage?: unknown;
}

function partialSuccessIn(body: string): PartialSuccess {
  try {
    return (JSON.parse(body) as { partialSuccess?: PartialSuccess }).partialSuccess ?? {};
  } catch {
    return {};
  }
}

/** A success whose body is empty or unreadable is a whole success. */
export function acceptedOutcome(body: string, batchSize: number): Outcome {
  const { rejectedLogRecords, errorMessage } = partialSuccessIn(body);
  const rejected = Math.min(Math.floor(Number(rejectedLogRecords)), batchSize);
  if (!(rejected > 0)) return { status: 'accepted', rejected: 0 };
  const said = typeof errorMessage === 'string' && errorMessage ? errorMessage.slice(0, LONGEST_REASON) : undefined;
  const message = `The collector rejected ${rejected} of ${batchSize}${said ? `: ${said}` : '.'}`;
  return { status: 'accepted', rejected, failure: { kind: 'rejected', message, values: { said } } };
}
