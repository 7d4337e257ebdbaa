const SERVICES: [name: string, host: RegExp, path: RegExp][] = [
  [
    'Teams',
    /^(?:(?:gov\.|dod\.)?teams\.microsoft\.(?:com|us)|teams\.(?:live\.com|cloud\.microsoft))$/,
    /^\/(?:l\/meetup-join|meet)\/./,
  ],
  ['Zoom', /(?:^|\.)(?:zoom\.(?:us|com)|zoomgov\.com)$/, /^\/(?:j|w|s|my|wc)\/./],
  ['Meet', /^meet\.google\.com$/, /^\/(?:[a-z]{3}-[a-z]{4}-[a-z]{3}|lookup\/.)/],
  ['Webex', /\.webex\.com$/, /\/(?:j\.php|meet\/.|join\/.|joinservice\/.)/],
];

/** The video service that this address joins. Anyone can send an invitation, so only these hosts count. */
export function joinService(address: string): string | undefined {
  try {
    const { protocol, hostname, pathname, username, password } = new URL(address);
    if (protocol !== 'https:' || username || password) return undefined;
    return SERVICES.find(([, host, path]) => host.test(hostname) && path.test(pathname))?.[0];
  } catch {
    return undefined;
  }
}

/** Defender's Safe Links and Google wrap an invitation's links in a redirect of their own. */
function unwrap(address: string): string {
  const wrapped =
    /^https:\/\/(?:[\w.-]+\.safelinks\.protection\.outlook\.com\/|www\.google\.com\/url)[^?]*\?(.*)/i.exec(address);
  const query = new URLSearchParams(wrapped?.[1]);
  return query.get('url') ?? query.get('q') ?? address;
}

/** The first Teams, Zoom, Meet or Webex link in some text. */
export function findJoinUrl(text: string): string | undefined {
  for (const [found] of text.matchAll(/https:\/\/[^\s<>"'、，]{1,2000}/gi)) {
    const address = unwrap(found.replaceAll('&amp;', '&').replace(/[.,;:)\]]{1,5}$/, ''));
    if (joinService(address)) return address;
  }
  return undefined;
}
