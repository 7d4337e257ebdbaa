// Where a firm's browsers get the extension from: its own web server, or a store's listing.
import { serviceUrl } from '../network/address.js';
import type { ChromiumPackage, Deployment } from './deployment.js';

export const HOSTED_FILES = { crx: 'warmup-agent.crx', update: 'update.xml' };

const CHROME_STORE = 'https://clients2.google.com/service/update2/crx';
const EDGE_STORE = 'https://edge.microsoft.com/extensionwebstorebase/v1/crx';
const STORES: Record<string, string> = {
  'chromewebstore.google.com': CHROME_STORE,
  'chrome.google.com': CHROME_STORE,
  'microsoftedge.microsoft.com': EDGE_STORE,
};

type Packages = Omit<Deployment, 'values'>;

const releaseOf = (version: string): string => version.split('.', 3).join('.');

/** Edge can install from Chrome's store, but not Chrome from Edge's. */
const listed = (id: string, updateUrl: string | undefined): Packages => ({
  edge: { id, updateUrl },
  ...(updateUrl !== EDGE_STORE && { chrome: { id, updateUrl } }),
});

/** Undefined if the address is not a store's. */
export function storeListing(address: string): Packages | undefined {
  const { hostname, pathname } = serviceUrl(address);
  const updateUrl = STORES[hostname];
  if (!updateUrl) return undefined;
  const id = pathname.split('/').findLast((part) => /^[a-p]{32}$/.test(part));
  if (!id) throw new TypeError('A store’s address must be that of the listing, which ends in its 32-letter id.');
  return listed(id, updateUrl);
}

export type HostedUrls = Record<keyof typeof HOSTED_FILES, string>;

export function hostedUrls(address: string): HostedUrls {
  const folder = serviceUrl(address);
  if (folder.username || folder.password || folder.search || folder.hash) {
    throw new TypeError('It must be a folder that anyone at the firm can read: no password, "?" or "#".');
  }
  // People also paste the address of a hosted file.
  folder.pathname = folder.pathname.replace(/(?:\/update\.xml|\/warmup-agent\.crx|\/)?$/, '/');
  const at = (name: string): string => new URL(name, folder).href;
  return { crx: at(HOSTED_FILES.crx), update: at(HOSTED_FILES.update) };
}

export const selfHosted = (id: string, { update: updateUrl }: HostedUrls, version: string): Packages => ({
  chrome: { id, updateUrl },
  edge: { id, updateUrl },
  // Firefox fetches a package again only when its address changes.
  firefoxUrl: new URL(`warmup-agent-${releaseOf(version)}.xpi`, updateUrl).href,
});

/** The packages of a copy that is installed, from what its manifest says. An unpacked one has no address. */
export const installedPackages = ({ id, updateUrl, version }: ChromiumPackage & { version: string }): Packages =>
  updateUrl?.endsWith(`/${HOSTED_FILES.update}`)
    ? selfHosted(id, hostedUrls(updateUrl), version)
    : listed(id, updateUrl);

/** A browser takes only a higher version, so each kit of one release counts up in a fourth number. */
export function nextVersion(release: string, previous = ''): string {
  const order = releaseOf(previous).localeCompare(release, 'en', { numeric: true });
  if (order > 0)
    throw new RangeError(`The last kit was version ${previous}, and browsers do not go back to ${release}.`);
  return order < 0 ? release : `${release}.${Number(previous.split('.')[3] ?? 0) + 1}`;
}
