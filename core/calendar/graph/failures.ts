import { timeLimit } from '../../network/time-limit.js';
import { SECOND } from '../../time.js';
import { CalendarError, type CalendarFailure, failureOfStatus, OFFLINE, TIMED_OUT, UNREADABLE } from '../failure.js';

export const SIGN_IN_ENDED: CalendarFailure = { remedy: 'sign-in', code: 'sign-in-ended' };
/** Leaving a page on which Microsoft asks for approval, or refuses the device, looks just like changing one's mind. */
export const SIGN_IN_UNFINISHED: CalendarFailure = { remedy: 'sign-in', code: 'sign-in-unfinished' };

const CONSENT_CODES = ['AADSTS65001', 'AADSTS90094', 'AADSTS90095', 'AADSTS900941'];
/** A policy on devices, apps or places. One that only wants a second factor is met by signing in again. */
const CONDITIONAL_ACCESS_CODE = /^AADSTS(?:530\d{2,3}|50005|50097)$/;
const SESSION_ERRORS = ['invalid_grant', 'login_required', 'interaction_required', 'account_selection_required'];

/** From an OAuth error and its description, of which only Microsoft's code is kept. */
export function failureOfRefusal(error: string, description = ''): CalendarFailure {
  const [detail = ''] = /AADSTS\d+/.exec(description) ?? [];
  if (CONDITIONAL_ACCESS_CODE.test(detail)) return { remedy: 'sign-in', code: 'conditional-access', detail };
  if (error === 'consent_required' || CONSENT_CODES.includes(detail)) return { remedy: 'sign-in', code: 'consent' };
  if (SESSION_ERRORS.includes(error)) return SIGN_IN_ENDED;
  if (error === 'access_denied' && ['', 'AADSTS65004'].includes(detail)) return SIGN_IN_UNFINISHED;
  if (error === 'temporarily_unavailable' || error === 'server_error') return { remedy: 'wait', code: 'server' };
  return { remedy: 'sign-in', code: 'sign-in-refused', detail };
}

/** A token that has just been issued has not ended, so its 401 has another cause. */
export function failureOfResponse(response: Response, isTokenNew: boolean): CalendarFailure {
  const { status, headers } = response;
  if (status === 403) return { remedy: 'sign-in', code: 'sign-in-refused', detail: '403' };
  if (status === 404) return { remedy: 'try-again', code: 'no-mailbox' };
  if (status !== 401) return failureOfStatus(response);
  if (!isTokenNew) return SIGN_IN_ENDED;
  return headers.get('WWW-Authenticate')?.includes('insufficient_claims')
    ? { remedy: 'sign-in', code: 'conditional-access', detail: 'insufficient_claims' }
    : { remedy: 'try-again', code: 'guest-account' };
}

// Chrome stops an extension's worker whose request takes 30 seconds.
const TIME_LIMIT = 25 * SECOND;

/** Runs one request and the reading of its answer. Whatever goes wrong is thrown as a `CalendarError`. */
export async function withinTimeLimit<Result>(ask: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const limit = timeLimit(TIME_LIMIT);
  try {
    return await ask(limit.signal);
  } catch (error) {
    if (error instanceof CalendarError) throw error;
    throw new CalendarError(limit.isUp() ? TIMED_OUT : error instanceof TypeError ? OFFLINE : UNREADABLE);
  } finally {
    limit.release();
  }
}
