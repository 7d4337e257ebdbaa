import { shortHash } from '../../fingerprint.js';

export interface GoogleId {
  /** `<event id>[_<instance>]`, as the calendar's feed gives it in UID and RECURRENCE-ID. Empty until it is set. */
  id: string;
  seriesId?: string;
  calendarId?: string;
  /** `foreign` is a person's calendar under another address than the user's. */
  source: 'own' | 'shared' | 'foreign' | 'not-events';
  isGmail?: boolean;
}

const TASK_OR_BIRTHDAY = /^(?:ttb|tasks|bday)_/;
const DECODED = /^([!-~]+?)(?:_R\d{8}(?:T\d{6}Z?)?)?(_\d{8}(?:T\d{6}Z?)?)? ([!-~]+)$/;
const HOLIDAYS = /@(?:v$|group\.v\.)/;
const SHARED = /@(?:[gi]$|(?:group|import)\.calendar\.)/;

function decode(base64url: string): string {
  try {
    return atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return '';
  }
}

const shortAddress = (address: string): string => address.toLowerCase().replace(/@g(?:oogle)?mail\.com$/, '@m');

function sourceOf(calendar: string, userEmail: string): GoogleId['source'] {
  if (HOLIDAYS.test(calendar)) return 'not-events';
  if (SHARED.test(calendar)) return 'shared';
  return !userEmail || calendar === shortAddress(userEmail) ? 'own' : 'foreign';
}

/** Reads `data-eventid`: base64url of `<event id>[_<instance>] <calendar>`. Any other form is used as it stands. */
export function parseGoogleId(raw: string, userEmail: string): GoogleId {
  if (TASK_OR_BIRTHDAY.test(raw)) return { id: raw, source: 'not-events' };
  const [, seriesId, instance = '', address = ''] = DECODED.exec(decode(raw)) ?? [];
  if (!seriesId) return { id: raw, source: 'shared' };
  const calendar = shortAddress(address);
  return {
    id: seriesId + instance,
    seriesId,
    calendarId: shortHash(calendar),
    source: sourceOf(calendar, userEmail),
    isGmail: calendar.endsWith('@m'),
  };
}
