// Reduces an invitation, from any kind of calendar, to facts that hold no address and none of its text.
import { AWAY } from '../page/label-terms.js';
import type { InvitationFacts, Meeting } from '../types.js';
import { domainOf, isInTheTrade, isProvider, isPublicMail } from './domains.js';
import { clientAmong, clientInBooking, colleaguesIn, foldAccents, providersIn } from './names.js';
import { type Owner, ownerAddresses } from './owner.js';
import { type Invitee, type People, sortPeople } from './people.js';
import {
  BOOKING_FOOTER,
  CATEGORIES,
  PERSONAL_PLACE,
  PLANNER_MARK,
  PROVIDER_FOOTER,
  WEBINAR_FOOTER,
} from './markers.js';

interface Invitation {
  title: string;
  /** The organizer too. */
  invitees: Invitee[];
  categories: string[];
  place: string;
  description: string;
}

/** More outsiders than a family with its lawyer and accountant, or a plan's committee. */
const CROWD = 12;
/** More colleagues than sit in on a client's meeting. */
const TEAM = 4;

function whoIsInvited({ owners, colleagues, outsiders }: People, description: string): InvitationFacts['invited'] {
  if (outsiders.length >= CROWD) return 'crowd';
  if (outsiders.some(({ address }) => isPublicMail(domainOf(address)))) return 'individual';
  if (outsiders.length > 0) {
    const isFirmKnown = owners.some(({ address }) => !isPublicMail(domainOf(address)));
    const areProviders = outsiders.every(
      ({ address }) => isProvider(address) || (isFirmKnown && isInTheTrade(address)),
    );
    return areProviders || PROVIDER_FOOTER.test(description) ? 'provider' : 'outsider';
  }
  if (colleagues.length >= TEAM) return 'team';
  if (colleagues.some(({ isOrganizer }) => isOrganizer)) return 'by-colleague';
  return colleagues.length > 0 ? 'colleague' : undefined;
}

function categoryOf(categories: string[]): InvitationFacts['category'] {
  const names = categories.map((name) => foldAccents(name).trim());
  return CATEGORIES.find(([, words]) => names.some((name) => words.test(name)))?.[0];
}

export function factsOf(
  { title, invitees, categories, place, description }: Invitation,
  owner: Owner,
): Pick<Meeting, 'invitation' | 'suggestedClient'> {
  const people = sortPeople(invitees, ownerAddresses(owner, invitees));
  const invited = whoIsInvited(people, description);
  const category = categoryOf(categories);
  const booked = BOOKING_FOOTER.test(description);
  const colleaguesInTitle = colleaguesIn(title, people) + (invited === 'provider' ? providersIn(title, people) : 0);
  const invitation: InvitationFacts = {
    ...(invited && { invited }),
    ...(category && { category }),
    ...(booked && { booked }),
    ...(!invited && !booked && PLANNER_MARK.test(`${title}\n${description}`) && { planner: true }),
    ...(WEBINAR_FOOTER.test(`${place}\n${description}`) && { webinar: true }),
    ...(PERSONAL_PLACE.test(place) && { personalPlace: true }),
    ...(colleaguesInTitle > 0 && { colleaguesInTitle }),
  };
  const suggestedClient =
    (invited === 'outsider' || invited === 'individual' ? clientAmong(people.outsiders) : undefined) ??
    (booked ? clientInBooking(title, description, people, owner.names) : undefined);
  return { ...(Object.keys(invitation).length > 0 && { invitation }), ...(suggestedClient && { suggestedClient }) };
}

/** Out of office or focus time. A visit to a client is shown as Away too, and is a meeting. */
export function isTimeAway(
  title: string,
  isShownAway: boolean,
  { invited, booked, category }: InvitationFacts = {},
): boolean {
  const hasClient = invited === 'outsider' || invited === 'individual' || booked || category === 'client';
  return AWAY.test(title.trim()) || (isShownAway && !hasClient);
}
