import { AddressError } from '../faults.js';
import { serviceUrl } from '../network/address.js';

// "otel.example.com/v1/logs" is a host that lost its https://, not a path on the page's own server.
const PATH = /^\s*(?:\.{0,2}|[\w-]+)\//;

/** A collector's logs address, or throws the reason. A path is taken from `pageUrl`, if there is one. */
export function logsUrl(endpoint: string, pageUrl?: string): URL {
  const url = serviceUrl(endpoint, PATH.test(endpoint) ? pageUrl : undefined);
  if (url.username || url.password)
    throw new AddressError('address-has-password', 'The address must not hold a user name or password.');
  if (url.pathname === '/') url.pathname = '/v1/logs';
  return url;
}
