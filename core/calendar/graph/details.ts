// Takes from a Graph event its join link, and what tells a client meeting from the rest.
import { addressIn } from '../ics/invitation.js';
import { factsOf } from '../invitation/facts.js';
import { hasDeclined, namedOwner, type Owner } from '../invitation/owner.js';
import { type Invitee, likelyOwners } from '../invitation/people.js';
import { findJoinUrl } from '../join-link.js';
import { placeIn } from '../place.js';
import type { Meeting } from '../types.js';
import type { GraphEvent } from './event.js';

function inviteesOf({ organizer, attendees }: GraphEvent): Invitee[] {
  return [organizer, ...attendees].flatMap(({ type, emailAddress, status }, index) => {
    const address = addressIn(emailAddress.address);
    // Exchange repeats the address where it knows no name.
    const name = addressIn(emailAddress.name) ? undefined : emailAddress.name || undefined;
    return address
      ? {
          address,
          name,
          isResource: type === 'resource',
          reply: status.response,
          ...(index === 0 && { isOrganizer: true }),
        }
      : [];
  });
}

/** A series counts once, or a weekly client would look like the owner. */
function guessOwners(events: GraphEvent[]): string[] {
  const invitations = events.filter(({ attendees }) => attendees.length > 0);
  const bySeries = new Map(invitations.map((event) => [event.seriesMasterId || event.id || event, event]));
  return likelyOwners([...bySeries.values()].map(inviteesOf));
}

/** The owner has the address given, and any under which they have organized an event. Failing that, one is presumed. */
export function ownersOf(events: GraphEvent[], ownerEmail = ''): { owner: Owner; presumedOwner: Owner } {
  const organizing = events.filter(({ isOrganizer }) => isOrganizer);
  const given = [ownerEmail, ...organizing.map(({ organizer }) => organizer.emailAddress.address)];
  const addresses = [...new Set(given.flatMap((address) => addressIn(address) ?? []))];
  const invitees = events.flatMap(inviteesOf);
  const owner = namedOwner(addresses, invitees);
  return { owner, presumedOwner: addresses.length > 0 ? owner : namedOwner(guessOwners(events), invitees) };
}

/** The list of attendees holds the organizer's view, which may be behind the owner's own answer. */
export function isDeclined(event: GraphEvent, owner: Owner): boolean {
  const { response } = event.responseStatus;
  return ['', 'none', 'notresponded'].includes(response)
    ? hasDeclined(owner, inviteesOf(event))
    : response === 'declined';
}

/** The words of the body, and after them the addresses that it links to. */
function descriptionOf({ body: { contentType, content }, bodyPreview }: GraphEvent): string {
  if (contentType !== 'html') return content || bodyPreview;
  const words = content
    .replace(/\s+|&nbsp;/g, ' ')
    .replace(/<\/?(?:br|p|div|tr|li|h\d)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n');
  return [words.trim(), ...(content.match(/(?<=href=["'])[^"'<>]+/gi) ?? [])].join('\n');
}

export function detailsOf(event: GraphEvent, title: string, owner: Owner): Partial<Meeting> {
  const places = [event.location, ...event.locations];
  const place = [...new Set(places.map(({ displayName }) => displayName).filter(Boolean))].join('; ');
  const description = descriptionOf(event);
  // The preview stops at 255 characters, which may be in the middle of a link.
  const linkText = event.body.content ? description : description.replace(/^(?=.{250})(.*)\s\S*$/s, '$1');
  const links = [event.onlineMeeting.joinUrl, event.onlineMeetingUrl, ...places.map(({ locationUri }) => locationUri)];
  const joinUrl = findJoinUrl([...links, linkText].join('\n'), place);
  return {
    ...(joinUrl && { joinUrl }),
    ...placeIn(place),
    ...(event.showAs === 'free' && { free: true }),
    ...(['private', 'confidential'].includes(event.sensitivity) && { private: true }),
    ...factsOf({ title, invitees: inviteesOf(event), categories: event.categories, place, description }, owner),
  };
}
