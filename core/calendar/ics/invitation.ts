// Takes from a VEVENT what tells a client meeting from the rest.
import { factsOf } from '../invitation/facts.js';
import { namedOwner } from '../invitation/owner.js';
import { type Invitee, isPerson, likelyOwners } from '../invitation/people.js';
import { placeIn } from '../place.js';
import type { Meeting } from '../types.js';
import type { Calendar, CalendarEvent } from './event.js';
import { type Component, parameterOf, unescapeText, valueOf } from './text/component.js';

export type EventFacts = Pick<Meeting, 'invitation' | 'suggestedClient' | 'place' | 'calendarId' | 'free' | 'private'>;

/** A mail address, or the directory path that Exchange may give in place of one. */
const ADDRESS = /^(?:mailto:)?([^\s@<>()]+@[^\s@<>()]+|\/o=[^@]+)$/;
/** Enough to see who is on most of them, without reading all of a long calendar. */
const INVITATIONS_SAMPLED = 200;

export const addressIn = (text: string): string | undefined => ADDRESS.exec(text.trim().toLowerCase())?.[1];

/** Apple's value is an opaque id, with the address in a parameter. */
const addressesOn = (line: string): string[] =>
  [parameterOf(line, 'EMAIL'), valueOf(line)].flatMap((text) => addressIn(text) ?? []);

export function inviteesOf(source: Component): Invitee[] {
  const organizers = source.lines('ORGANIZER');
  return [...organizers, ...source.lines('ATTENDEE')].flatMap((line, index) => {
    const [address] = addressesOn(line);
    const isResource = /^(?:ROOM|RESOURCE)$/i.test(parameterOf(line, 'CUTYPE'));
    return address
      ? {
          address,
          name: parameterOf(line, 'CN') || undefined,
          isResource,
          reply: parameterOf(line, 'PARTSTAT').toLowerCase(),
          ...(index < organizers.length && { isOrganizer: true }),
        }
      : [];
  });
}

/** Google names a person's calendar after their address, and Outlook's export has X-OWNER. */
function statedAddresses(calendar: Component, ownerEmail: string): string[] {
  const name = calendar.text('X-WR-CALNAME');
  const bracketed = /[(<]([^()<>]+)[)>]$/.exec(name)?.[1] ?? '';
  return [ownerEmail, name, bracketed, calendar.text('X-OWNER')].flatMap((text) => addressIn(text) ?? []);
}

/** The owner that the calendar names. Failing that, its invitations suggest a presumed one. */
export function ownersOf(calendar: Component, ownerEmail = ''): Pick<Calendar, 'owner' | 'presumedOwner'> {
  // The moved occurrences of one client's series would make that client look like the owner.
  const invitations = calendar.children.filter((event) => event.has('ATTENDEE') && !event.has('RECURRENCE-ID'));
  const step = Math.ceil(invitations.length / INVITATIONS_SAMPLED);
  const sample = invitations.filter((_, index) => index % step === 0).map(inviteesOf);
  const stated = statedAddresses(calendar, ownerEmail);
  const people = stated.filter((address) => isPerson({ address }));
  return {
    owner: namedOwner(stated, sample.flat()),
    presumedOwner: namedOwner(people.length > 0 ? people : likelyOwners(sample), sample.flat()),
  };
}

function isFree(source: Component): boolean {
  const status = source.keyword('X-MICROSOFT-CDO-BUSYSTATUS');
  return status ? status === 'FREE' : source.keyword('TRANSP') === 'TRANSPARENT';
}

export function eventFactsOf({ source, calendar }: CalendarEvent, title: string): EventFacts {
  const categories = source.lines('CATEGORIES').flatMap((line) => unescapeText(valueOf(line)).split(','));
  const invitation = {
    title,
    invitees: inviteesOf(source),
    categories,
    place: source.text('LOCATION'),
    description: source.text('DESCRIPTION'),
  };
  return {
    ...(calendar.id && { calendarId: calendar.id }),
    ...(isFree(source) && { free: true }),
    ...(/^(?:PRIVATE|CONFIDENTIAL)$/.test(source.keyword('CLASS')) && { private: true }),
    ...placeIn(invitation.place),
    ...factsOf(invitation, calendar.presumedOwner),
  };
}
