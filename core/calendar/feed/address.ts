import { AddressError } from '../../faults.js';
import { serviceUrl } from '../../network/address.js';

export interface FeedAddress {
  /** Holds no user name or password, but is a secret in itself. */
  url: URL;
  username?: string;
  password?: string;
  /** The calendar's owner, where the address gives it away. */
  ownerEmail?: string;
}

const GOOGLE_HOST = /^(?:calendar|www)\.google\.com$/;
const GOOGLE_FEED = /^\/calendar\/(?:u\/\d+\/)?ical\/([^/]+)\//;
const OUTLOOK_HOST = /^outlook\.(?:office(?:365)?\.com|live\.com|cloud\.microsoft)$/;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A password may hold a bare "%".
  }
}

/** Takes off what copying from an email leaves around an address, and supplies `https:`. */
function tidy(typed: string): string {
  const address = typed
    .replace(/[\u200B-\u200D\uFEFF]/g, '')
    .trim()
    .replace(/^[<"'“]|[>"'”]$/g, '');
  if (!address)
    throw new AddressError('address-empty', 'Enter the calendar’s address. It begins with https:// or webcal://.');
  if (/^[\w-]+(?:\.[\w-]+)+(?::\d+)?\//.test(address)) return `https://${address}`;
  return address.replace(/^webcals?:\/\/(?:https:\/\/)?/i, 'https://');
}

/** The address bar's address is the commonest mistake, and could only ever fetch a sign-in page. */
function refuseViewingPage({ hostname, pathname }: URL): void {
  if (hostname === 'calendar.google.com' && !GOOGLE_FEED.test(pathname)) {
    throw new AddressError(
      'address-of-google-page',
      'This address opens Google Calendar itself. In the calendar’s settings, copy “Secret address in iCal format”.',
    );
  }
  if (OUTLOOK_HOST.test(hostname) && /^\/(?:calendar\/view|mail)\b|^\/calendar\/?$|\.html$/i.test(pathname)) {
    throw new AddressError(
      'address-of-outlook-page',
      'This address opens Outlook itself. Under “Publish a calendar”, copy the ICS link.',
    );
  }
}

function googleOwner({ hostname, pathname }: URL): string | undefined {
  const calendarId = decoded((GOOGLE_HOST.test(hostname) && GOOGLE_FEED.exec(pathname)?.[1]) || '').toLowerCase();
  // Shared and holiday calendars have ids that only look like a person's address.
  return calendarId.includes('@') && !calendarId.endsWith('.calendar.google.com') ? calendarId : undefined;
}

/** Reads a feed's address as it was typed or pasted, or throws a reason that does not quote it. */
export function parseFeedAddress(typed: string): FeedAddress {
  const url = serviceUrl(tidy(typed));
  refuseViewingPage(url);
  const username = decoded(url.username);
  const password = decoded(url.password);
  const ownerEmail = googleOwner(url);
  url.username = url.password = url.hash = '';
  return { url, ...(username && { username }), ...(password && { password }), ...(ownerEmail && { ownerEmail }) };
}

/** Safe to show: any part of the path or the query may be the secret, so only the host is kept. */
export const maskFeedAddress = (url: URL | string): string => `${new URL(url).host}/••••••`;
