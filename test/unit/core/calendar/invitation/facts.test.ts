import { expect, test } from 'vitest';
import { factsOf } from '../../../../../core/calendar/invitation/facts.js';
import { namedOwner } from '../../../../../core/calendar/invitation/owner.js';
import { likelyOwners } from '../../../../../core/calendar/invitation/people.js';

const facts = (parts, owners = ['ana@firm.example']) =>
  factsOf(
    { title: 'Review', invitees: [], categories: [], place: '', description: '', ...parts },
    namedOwner(owners, []),
  );
const invited = (addresses, owners?) =>
  facts({ invitees: addresses.map((address) => ({ address })) }, owners).invitation?.invited;
const many = (length, domain) => Array.from({ length }, (_, n) => `p${n}@${domain}`);

test.each([
  [['ana@firm.example'], undefined],
  [['raj@east.firm.example'], 'colleague'],
  [['ada@notfirm.example', 'raj@firm.example'], 'outsider'],
  [['c_1@resource.calendar.google.com', 'boardroom@tower.example', 'fred@fireflies.ai'], undefined],
  [['roomet@law.example'], 'outsider'],
  [['jake@pimco.com'], 'provider'],
  [['jake@northpeakfunds.example', 'ada@law.example'], 'outsider'],
  [many(4, 'firm.example'), 'team'],
  [many(12, 'mail.example'), 'crowd'],
])('%j is %s', (addresses, expected) => expect(invited(addresses)).toBe(expected));

test.each(['gmail.com', 'yahoo.co.uk', 'orange.fr'])('%s is nobody’s firm', (domain) => {
  expect(invited([`ada@${domain}`], [`ana@${domain}`])).toBe('individual');
});

test('another advisory firm is no client, unless it may be the advisor’s own', () => {
  expect(invited(['lena@birchwealth.example'])).toBe('provider');
  expect(invited(['ana@birchwealth.example'], ['ana@gmail.com'])).toBe('outsider');
  expect(invited(['ana@birchwealth.example', 'ada@mill.example'], [])).toBe('outsider');
});

test('a provider’s firm in a title is counted, but not its people', () => {
  const invitees = [{ address: 'brad@northpeakfunds.example' }];
  expect(facts({ title: 'Northpeak: Brad on Harlow', invitees }).invitation.colleaguesInTitle).toBe(1);
});

test('with no owner, only a mix of domains shows an outsider, and nobody is suggested', () => {
  expect(invited(['ana@firm.example', 'raj@firm.example'], [])).toBe('colleague');
  expect(invited(['ana@firm.example'], [])).toBeUndefined();
  const invitees = [{ address: 'ana@gmail.com', name: 'Ana Ruiz' }, { address: 'ada@mail.example' }];
  expect(facts({ invitees }, [])).toEqual({ invitation: { invited: 'individual' } });
});

test.each([
  [['Ada Okafor'], 'Ada Okafor'],
  [['Ada Okafor, CPA (Home)'], 'Ada Okafor'],
  [['Ada Okafor', 'Okafor, Ben'], 'Ada and Ben Okafor'],
  [['Ada Okafor', 'Lou Ames'], undefined],
  [['ada@mail.example'], undefined],
  [['ada.okafor'], undefined],
])('%j suggests %s', (names, expected) => {
  const invitees = names.map((name, n) => ({ name, address: `p${n}@mail.example` }));
  expect(facts({ invitees }).suggestedClient).toBe(expected);
});

test.each(['Nia Boone and Ana Ruiz', '30 Min Meeting between Ana Ruiz and Nia Boone'])(
  '"%s" was booked by Nia',
  (title) => {
    expect(facts({ title, description: 'Powered by Calendly.com' })).toEqual({
      invitation: { booked: true },
      suggestedClient: 'Nia Boone',
    });
  },
);

test('a signature is neither a booking nor a webinar', () => {
  expect(facts({ description: 'Book time: https://calendly.com/ana\nSee our next webinar.' })).toEqual({});
});

test.each([
  ['Client prep', 'own'],
  ['Non-client', 'call'],
  ['Déplacement', 'travel'],
  ['Prospects', 'client'],
  ['Red category', undefined],
])('the category "%s" is %s', (name, kind) => expect(facts({ categories: [name] }).invitation?.category).toBe(kind));

// Each invitation is its organizer and then its attendees.
test.each([
  [['ana@f.example ada@x.example', 'raj@f.example ana@f.example'], ['ana@f.example']],
  [['ana@f.example ada@x.example', 'raj@f.example raj@f.example', 'kim@f.example kim@f.example'], ['ana@f.example']],
  [['raj@f.example raj@f.example', 'kim@f.example kim@f.example'], ['@f.example']],
  [['ada@gmail.com ada@gmail.com', 'lou@gmail.com lou@gmail.com'], []],
  [['ana@f.example ada@x.example'], []],
])('the owner of %j is %j', (invitations, owners) => {
  const invitees = (text) => text.split(' ').map((address, n) => ({ address, isOrganizer: n === 0 }));
  expect(likelyOwners(invitations.map(invitees))).toEqual(owners);
});
