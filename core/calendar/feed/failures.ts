import { type CalendarFailure, failureOfStatus, UNREADABLE } from '../failure.js';
import { CalendarRefusal } from '../ics/refusal.js';

function passwordFailure(challenge: string, sentPassword: boolean): CalendarFailure {
  const scheme = /(?:^|,)\s*(Digest|NTLM|Negotiate)\b(?!\s*=)/i.exec(challenge)?.[1];
  const offersBasic = /(?:^|,)\s*Basic\b(?!\s*=)/i.test(challenge);
  if (scheme && !offersBasic) return { remedy: 'add-again', code: 'password-method', detail: scheme };
  return { remedy: 'enter-password', code: sentPassword ? 'password-refused' : 'password-needed' };
}

export function failureOfResponse(response: Response, sentPassword: boolean): CalendarFailure {
  const { status, headers } = response;
  if (status === 401) return passwordFailure(headers.get('WWW-Authenticate') ?? '', sentPassword);
  if (status === 403) return { remedy: 'try-again', code: 'forbidden' };
  if (status === 404 || status === 410) return { remedy: 'try-again', code: 'not-found', detail: String(status) };
  return failureOfStatus(response);
}

/** For what is thrown on decoding or parsing a calendar. */
export function failureOfContent(error: unknown): CalendarFailure {
  if (!(error instanceof CalendarRefusal)) return UNREADABLE;
  return error.code === 'login-page'
    ? { remedy: 'try-again', code: 'login-page' }
    : { remedy: 'try-again', code: 'bad-calendar', refusal: error.code };
}
