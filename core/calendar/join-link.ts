import { unwrapLink } from './wrapped-link.js';

interface Service {
  name: string;
  host: RegExp;
  path: RegExp;
  /** How a location, or the end of a Calendly link, names it. */
  mention: RegExp;
}

const SERVICES: Service[] = [
  {
    name: 'Teams',
    host: /^(?:(?:gov\.|dod\.)?teams\.microsoft\.(?:com|us)|teams\.(?:live\.com|cloud\.microsoft))$/,
    path: /^\/(?:l\/meetup-join|meet)\/./,
    mention: /teams/i,
  },
  { name: 'Zoom', host: /(?:^|\.)(?:zoom\.(?:us|com)|zoomgov\.com)$/, path: /^\/(?:j|w|s|my|wc)\/./, mention: /zoom/i },
  {
    name: 'Meet',
    host: /^meet\.google\.com$/,
    path: /^\/(?:[a-z]{3}-[a-z]{4}-[a-z]{3}|lookup\/.)/,
    mention: /google[ _]?meet|hangout|^meet$/i,
  },
  { name: 'Webex', host: /\.webex\.com$/, path: /\/(?:j\.php|meet\/.|join\/.|joinservice\/.)/, mention: /webex/i },
  {
    name: 'RingCentral',
    host: /^(?:v|video|meetings)\.ringcentral\.com$/,
    path: /^\/(?:join|j)\/./,
    mention: /ring ?central/i,
  },
  {
    name: 'GoTo',
    host: /^(?:meet\.goto\.com|(?:www\.)?gotomeet\.me)$/,
    path: /^\/[\w.-]+\/?$/,
    mention: /\bgo ?to ?meet|\bgoto\b/i,
  },
  {
    name: 'GoTo',
    host: /(?:^|\.)goto(?:meeting|webinar)\.com$/,
    path: /^\/join\/./,
    mention: /\bgo ?to ?(?:meet|webinar)|\bgoto\b/i,
  },
  { name: 'Cal Video', host: /^(?:app\.)?cal\.(?:com|eu)$/, path: /^\/video\/./, mention: /cal video/i },
  {
    name: 'Calendly',
    host: /^(?:www\.)?calendly\.com$/,
    path: /^\/events\/[\w-]+\/(?:google_meet|microsoft_teams|zoom|webex|gotomeeting)\w*\/?$/,
    mention: /calendly/i,
  },
];

const PASSCODES = ['pwd', 'p', 'pw', 'passcode', 'password'];

/** The video service that this address joins. Anyone can send an invitation, so only these hosts count. */
export function joinService(address: string): string | undefined {
  try {
    const { protocol, hostname, pathname, username, password } = new URL(address);
    if (protocol !== 'https:' || username || password) return undefined;
    return SERVICES.find(({ host, path }) => host.test(hostname) && path.test(pathname))?.name;
  } catch {
    return undefined;
  }
}

/** A description may be HTML. An entity that cannot be part of an address ends it. */
const withoutEntities = (text: string): string =>
  text
    .replace(/<wbr ?\/?>/gi, '')
    .replace(/&(?:amp;)+/gi, '&')
    .replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (_, code: string) =>
      String.fromCharCode(Math.min(Number(`0${code}`), 0xa0)),
    )
    .replace(/&(?:[a-z]{2,8};|nbsp)/gi, ' ');

/** Addresses are ASCII, so a curly quote or an invisible space ends one too. People often type one without `https://`. */
const LINK = /(?:https:\/\/|(?<![\w@./=%?&#-])(?=(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,9}\/))[\w!#$%&(-/:;=?@{}~]{1,4000}/gi;

function joinLinksIn(text: string): string[] {
  const found = (withoutEntities(text).match(LINK) ?? []).map((link) => link.replace(/[.,;:)!?]{1,5}$/, ''));
  const whole = found.filter((link) => /^https:/i.test(link));
  const typed = found.filter((link) => !/^https:/i.test(link)).map((link) => `https://${link}`);
  return [...whole, ...typed].map((link) => unwrapLink(link)).filter(joinService);
}

function meetingOf(address: string): string {
  const { pathname, searchParams } = new URL(address);
  return `${joinService(address)} ${pathname.replace(/\/$/, '')} ${searchParams.get('MTID')}`;
}

function passcodeLength(address: string): number {
  const { searchParams } = new URL(address);
  return PASSCODES.map((name) => searchParams.get(name) ?? '').join('').length;
}

const servicesNamedIn = (text: string): string[] =>
  SERVICES.filter(({ mention }) => mention.test(text)).map(({ name }) => name);

/** A Calendly link leads on to the service that its end names. */
function servicesOf(address: string): string[] {
  const service = joinService(address) ?? '';
  return service === 'Calendly' ? servicesNamedIn(address) : [service];
}

/**
 * The link that joins a meeting, from an invitation's text: one in its place, else one of the service that its place
 * names, else the first. Of several copies, it is the one with the whole passcode.
 */
export function findJoinUrl(text: string, place = ''): string | undefined {
  const links = joinLinksIn(text);
  const named = servicesNamedIn(place.trim());
  const chosen =
    joinLinksIn(place)[0] ?? links.find((link) => servicesOf(link).some((name) => named.includes(name))) ?? links[0];
  if (!chosen) return undefined;
  const meeting = meetingOf(chosen);
  const copies = [chosen, ...links.filter((link) => meetingOf(link) === meeting)];
  return copies.reduce((best, copy) => (passcodeLength(copy) > passcodeLength(best) ? copy : best));
}
