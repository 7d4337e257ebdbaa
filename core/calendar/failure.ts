// Why a calendar could not be read. It holds codes alone: a feed's address is a secret, and a server's own words name people.
import { retryAfterMs } from '../network/backoff.js';
import type { RefusalCode } from './ics/refusal.js';

/** The `remedy` says what puts it right, and the screens offer that. */
export type CalendarFailure = (
  | { remedy: 'wait'; code: 'offline' | 'timeout' | 'busy' | 'server' }
  | { remedy: 'allow'; code: 'permission' }
  | { remedy: 'try-again'; code: 'redirect' | 'login-page' | 'forbidden' | 'not-found' | 'refused' | 'unreadable' }
  | { remedy: 'try-again'; code: 'no-mailbox' | 'guest-account' }
  | { remedy: 'try-again'; code: 'bad-calendar'; refusal: RefusalCode }
  | { remedy: 'enter-password'; code: 'password-needed' | 'password-refused' }
  | { remedy: 'add-again'; code: 'lost' | 'password-method' }
  | { remedy: 'confirm-empty'; code: 'emptied' }
  | { remedy: 'sign-in'; code: 'sign-in-ended' | 'sign-in-lost' | 'sign-in-unfinished' | 'sign-in-refused' }
  | { remedy: 'sign-in'; code: 'consent' | 'conditional-access' }
) & {
  /** What IT can look up: an HTTP status, the server's error code, or its way of asking for a password. */
  detail?: string;
  /** How long the server asked to be left alone. */
  retryAfterMs?: number;
};

export class CalendarError extends Error {
  readonly failure: CalendarFailure;

  constructor(failure: CalendarFailure) {
    super(failure.code);
    this.failure = failure;
  }
}

export const OFFLINE: CalendarFailure = { remedy: 'wait', code: 'offline' };
export const TIMED_OUT: CalendarFailure = { remedy: 'wait', code: 'timeout' };
export const NOT_ALLOWED: CalendarFailure = { remedy: 'allow', code: 'permission' };
export const UNREADABLE: CalendarFailure = { remedy: 'try-again', code: 'unreadable' };

export const failureOf = (error: unknown): CalendarFailure =>
  error instanceof CalendarError ? error.failure : UNREADABLE;

/** For a status that means the same from any server. */
export function failureOfStatus({ status, headers }: Response): CalendarFailure {
  const detail = String(status);
  if (status !== 429 && status < 500) return { remedy: 'try-again', code: 'refused', detail };
  const code = status === 429 ? 'busy' : 'server';
  return { remedy: 'wait', code, detail, retryAfterMs: retryAfterMs(headers, Date.now()) };
}

/** Whether a new address may well be right, and only the moment wrong. A mistyped host looks like being offline. */
export const isTemporary = ({ remedy, code }: CalendarFailure): boolean =>
  (remedy === 'wait' && code !== 'offline') || remedy === 'allow';
