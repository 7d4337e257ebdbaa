import { DAY, MINUTE, SECOND } from '../time.js';

/** The wait after one failure, and the longest that it grows to. */
export interface Backoff {
  first: number;
  longest: number;
}

/** Being offline troubles no server, and often ends soon. */
export const OFFLINE_BACKOFF: Backoff = { first: MINUTE, longest: 10 * MINUTE };

/** The wait after this many failures in a row. It doubles each time, and is never less than the server asked for. */
export const retryDelay = ({ first, longest }: Backoff, failures: number, retryAfterMs = 0): number =>
  Math.max(retryAfterMs, Math.min(first * 2 ** (failures - 1), longest));

/**
 * How long a server asks to be left alone, in milliseconds, up to a day. Retry-After holds seconds or a date (RFC 9110, section
 * 10.2.3), and Azure and OpenAI add a finer header of their own. Anything else asks for no wait.
 */
export function retryAfterMs(headers: Headers, now: number): number | undefined {
  const after = headers.get('Retry-After') ?? '';
  // Date.parse would take a bare number for a year.
  const standard = /[a-z]/i.test(after) ? Date.parse(after) - now : Number(after) * SECOND;
  const wait = [Number(headers.get('Retry-After-Ms')), standard].find((ms) => ms > 0);
  return wait && Math.min(wait, DAY);
}
