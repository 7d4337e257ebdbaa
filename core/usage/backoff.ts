import { DAY, MINUTE, SECOND } from '../time.js';

const FIRST_BACKOFF = SECOND;
const LONGEST_BACKOFF = 5 * MINUTE;
const LONGEST_RETRY_AFTER = DAY;
const JITTER = 0.5;

/** Retry-After holds seconds or a date. Anything else asks for no wait. */
function askedWait(retryAfter: string, now: number): number {
  const wait = /^\d+(?:\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - now;
  return wait > 0 ? Math.min(wait, LONGEST_RETRY_AFTER) : 0;
}

/** How long to wait after this many failures in a row. Jitter only adds, so a retry is never earlier than asked. */
export function retryDelay(
  failures: number,
  retryAfter: string | undefined,
  now: number,
  random: () => number,
): number {
  const backoff = Math.min(FIRST_BACKOFF * 2 ** (failures - 1), LONGEST_BACKOFF);
  return Math.ceil(Math.max(backoff, askedWait(retryAfter ?? '', now)) + backoff * JITTER * random());
}
