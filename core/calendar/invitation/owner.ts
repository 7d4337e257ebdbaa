// The calendar's owner, who may be invited under another address: an alias, or one at their broker-dealer.
import { domainOf } from './domains.js';
import { nameWords } from './names.js';
import type { Invitee } from './people.js';

export interface Owner {
  /** In lower case; none if the owner is unknown. */
  addresses: string[];
  /** As `nameWords` gives them, joined by spaces. */
  names: string[];
}

/** The owner of these addresses, with the names that the calendar's invitations give them. */
export function namedOwner(addresses: string[], invitees: Invitee[]): Owner {
  const own = [
    ...invitees.filter(({ address }) => addresses.includes(address)),
    ...addresses.map((address) => ({ address })),
  ];
  return { addresses, names: [...new Set(own.map((each) => nameWords(each).join(' ')))].filter(Boolean) };
}

/** As danawhitlock@firm.example and dana@whitlockwealth.example do for Dana Whitlock. */
function spellsName(address: string, [first = '', last = '']: string[]): boolean {
  const mailbox = address.replace(/@.*/, '');
  return mailbox === first + last || (mailbox === first && last.length > 3 && domainOf(address).startsWith(last));
}

/** The owner's known addresses, and any on this invitation that go by the owner's full name. */
export function ownerAddresses({ addresses, names }: Owner, invitees: Invitee[]): string[] {
  const isAlias = (words: string[]): boolean =>
    words.length > 0 && (names.includes(words.join(' ')) || addresses.some((address) => spellsName(address, words)));
  return [...addresses, ...invitees.filter((each) => isAlias(nameWords(each))).map(({ address }) => address)];
}

/** An owner who is on an invitation twice may decline under one address, and come under the other. */
export function hasDeclined(owner: Owner, invitees: Invitee[]): boolean {
  const addresses = ownerAddresses(owner, invitees);
  const own = invitees.filter(({ address }) => addresses.includes(address));
  const declining = own.filter(({ reply }) => reply === 'declined').map(({ address }) => address);
  const isComing = ({ address, reply, isOrganizer }: Invitee): boolean =>
    !declining.includes(address) && (reply === 'accepted' || Boolean(isOrganizer));
  return declining.length > 0 && !own.some(isComing);
}
