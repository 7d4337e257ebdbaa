// Who is on an invitation, and which of them work at the firm.
import { domainOf, isDirectoryPath, isProvider, isPublicMail, isSameFirm } from './domains.js';

export interface Invitee {
  /** In lower case. */
  address: string;
  name?: string;
  /** A room or equipment, where the calendar says so. */
  isResource?: boolean;
  isOrganizer?: boolean;
  /** In lower case, such as `accepted` or `declined`. */
  reply?: string;
}

export interface People {
  owners: Invitee[];
  colleagues: Invitee[];
  outsiders: Invitee[];
}

/** Some invitations reach their owner through a mailing list. */
const NEARLY_ALL = 3 / 4;

const NOBODYS_MAILBOX =
  /^(?:no-?reply|do-?not-?reply|notifications?|note[._-]?taker|recorder|meeting[._-]?(?:bot|assistant)|(?:board|conf(?:erence)?|meeting)?[._-]?rooms?)(?![a-z]{2})/;
/** Shared calendars, booking tools, note-taking bots and a CRM's drop box. */
const NOBODYS_DOMAIN = new RegExp(
  `[@.](?:${`calendar.google.com calendly.com acuityscheduling.com oncehub.com zoom.us fireflies.ai otter.ai read.ai
    fathom.video jumpapp.com jump.ai zocks.io finmate.ai gong.io chorus.ai avoma.com grain.co grain.com tldv.io
    meetgeek.ai sembly.ai notta.ai recall.ai fellow.app circleback.ai bcc.hubspot.com`
    .replaceAll('.', '\\.')
    .replace(/\s+/g, '|')})$`,
);
const BOTS_NAME = /note[ -]?taker|\b(?:(?:ai|meeting) (?:assistant|recorder|notes)|(?:meeting|recording) bot)\b/i;

export const isPerson = ({ address, name = '', isResource }: Invitee): boolean =>
  !isResource && !NOBODYS_MAILBOX.test(address) && !NOBODYS_DOMAIN.test(address) && !BOTS_NAME.test(name);

/** The organizer is often listed again as an attendee, and only one of the two may have a name. */
function distinctPeople(invitees: Invitee[]): Invitee[] {
  const byAddress = new Map<string, Invitee>();
  for (const invitee of invitees.filter(isPerson)) {
    const earlier = byAddress.get(invitee.address);
    byAddress.set(invitee.address, { ...earlier, ...invitee, name: invitee.name ?? earlier?.name });
  }
  return [...byAddress.values()];
}

/** The values that occur most often, and how often that is. */
function commonest(values: string[]): [values: string[], count: number] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  return [[...counts.keys()].filter((value) => counts.get(value) === most), most];
}

/** The one mail domain that is on more than half of the invitations, and on at least two. */
function likelyFirm(lists: Invitee[][]): string | undefined {
  const domains = lists.flatMap((people) => [...new Set(people.map(({ address }) => domainOf(address)))]);
  const [[firm, tied], count] = commonest(domains.filter((domain) => !isPublicMail(domain)));
  return !tied && count >= 2 && count > lists.length / 2 ? firm : undefined;
}

/**
 * The owner of a calendar that does not name one: whoever is on nearly all of its invitations. Some calendars leave
 * their owner out of the attendees, and then it is whoever at the firm only ever organizes, or just "@" and the firm.
 */
export function likelyOwners(invitations: Invitee[][]): string[] {
  const lists = invitations.map(distinctPeople).filter((people) => people.length > 0);
  const [[first = '', ...tied], count] = commonest(lists.flat().map(({ address }) => address));
  // An assistant may be on every invitation too.
  const isClear = count >= 2 && tied.every((address) => isSameFirm(domainOf(address), domainOf(first)));
  const share = isClear ? count / lists.length : 0;
  if (share >= NEARLY_ALL) return [first];

  const firm = likelyFirm(lists);
  if (!firm) return share >= 1 / 2 ? [first] : [];
  const staff = invitations.flat().filter((one) => isPerson(one) && domainOf(one.address) === firm);
  const attendees = new Set(staff.filter(({ isOrganizer }) => !isOrganizer).map(({ address }) => address));
  const [organizers] = commonest(staff.map(({ address }) => address).filter((address) => !attendees.has(address)));
  return organizers.length > 0 ? organizers : [`@${firm}`];
}

/** With no owner known, people of one domain are colleagues, and where domains mix somebody is an outsider. */
function guessSides(people: Invitee[]): People {
  const domains = people.filter(({ address }) => !isDirectoryPath(address)).map(({ address }) => domainOf(address));
  const [first = ''] = domains;
  if (domains.every((domain) => isSameFirm(domain, first)))
    return { owners: people.slice(0, 1), colleagues: people.slice(1), outsiders: [] };
  const among = (test: (address: string) => boolean): Invitee[] => people.filter(({ address }) => test(address));
  const outsiders =
    [among((address) => isPublicMail(domainOf(address))), among(isProvider)].find((some) => some.length > 0) ?? people;
  // One of them may be the advisor, whose name must not be suggested as the client's.
  return { owners: [], colleagues: [], outsiders: outsiders.map(({ address }) => ({ address })) };
}

/** `owners` are the calendar owner's addresses, as far as they are known. */
export function sortPeople(invitees: Invitee[], owners: string[]): People {
  const people = distinctPeople(invitees);
  if (owners.length === 0)
    return people.length > 1 ? guessSides(people) : { owners: [], colleagues: [], outsiders: [] };
  const others = people.filter(({ address }) => !owners.includes(address));
  const firms = owners.map(domainOf);
  const isColleague = ({ address }: Invitee): boolean =>
    isDirectoryPath(address) || firms.some((firm) => isSameFirm(firm, domainOf(address)));
  return {
    owners: [...people.filter(({ address }) => owners.includes(address)), ...owners.map((address) => ({ address }))],
    colleagues: others.filter(isColleague),
    outsiders: others.filter((person) => !isColleague(person)),
  };
}
