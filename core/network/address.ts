import { AddressError } from '../faults.js';

const LOOPBACK = /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Parses an outside service's address, or throws the reason. Plain `http:` is for this computer only. */
export function serviceUrl(address: string, base?: string): URL {
  let url: URL;
  try {
    url = new URL(address.trim(), base);
  } catch {
    throw new AddressError('address-invalid', 'This is not a web address. It should begin with https://.');
  }
  if (url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.test(url.hostname))) return url;
  throw new AddressError(
    'address-not-secure',
    'The address must begin with https://. Plain http:// is allowed only for this computer.',
  );
}

/** The match pattern that asks for this one host. Firefox's patterns cannot name a port. */
export const hostPattern = ({ protocol, hostname }: URL): string => `${protocol}//${hostname}/*`;

/** The only plain `http:` hosts that the extension's manifest lets it ask for. */
export const LOOPBACK_PATTERNS = ['http://localhost/*', 'http://127.0.0.1/*'];

/** As `hostPattern`, for an address given to the extension. Throws the reason if the browser could never grant it. */
export function grantablePattern(url: URL): string {
  const pattern = hostPattern(url);
  if (url.protocol === 'https:' || LOOPBACK_PATTERNS.includes(pattern)) return pattern;
  throw new AddressError(
    'address-not-localhost',
    'For this computer, use http://localhost or http://127.0.0.1. The browser allows no other name.',
  );
}

/** A page cannot tell this refusal from a server that is off. */
export const LOCAL_NETWORK_ADVICE =
  'If it is on this computer or a private network, a web page also needs the browser’s Local Network Access permission.';

export const hostOfPattern = (pattern: string): string => new URL(pattern).hostname;
