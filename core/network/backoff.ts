import { MINUTE } from '../time.js';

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
