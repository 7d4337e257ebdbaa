import { expect, it } from 'vitest';
import { maskFeedAddress, parseFeedAddress } from '../../../../../core/calendar/feed/address.js';

const google = (id: string) => `https://calendar.google.com/calendar/ical/${id}/private-0123/basic.ics`;

it.each([
  'webcal://cal.example/a.ics?k=1',
  'WEBCALS://cal.example/a.ics?k=1',
  ' <https://cal.example/a.ics?k=1#top>\n',
  'cal.example/a.ics?k=1',
])('reads %j', (typed) => {
  expect(parseFeedAddress(typed)).toEqual({ url: new URL('https://cal.example/a.ics?k=1') });
});

it('lifts credentials out of the address', () => {
  const { url, ...rest } = parseFeedAddress('webcal://ana%40firm.example:p%C3%A4ss@cal.example/a.ics');
  expect(url.href).toBe('https://cal.example/a.ics');
  expect(rest).toEqual({ username: 'ana@firm.example', password: 'päss' });
  expect(parseFeedAddress('https://ana:100%@cal.example/').password).toBe('100%');
});

it('learns the owner from Google’s address for a person’s calendar', () => {
  expect(parseFeedAddress(google('Ana%40firm.example')).ownerEmail).toBe('ana@firm.example');
  expect(parseFeedAddress(google('c_12%40group.calendar.google.com')).ownerEmail).toBeUndefined();
});

it.each([
  ['', 'Enter'],
  ['my calendar', 'not a web address'],
  ['http://cal.example/a.ics', 'https://'],
  ['file:///a.ics', 'https://'],
  ['https://calendar.google.com/calendar/u/0/r/week', 'Secret address'],
  ['https://outlook.office365.com/owa/calendar/a/b/calendar.html', 'ICS link'],
])('says what is wrong with %j', (typed, advice) => expect(() => parseFeedAddress(typed)).toThrow(advice));

it('masks all but the host', () => {
  expect(maskFeedAddress(new URL('https://ana:pw@cal.example/secret.ics?k=1'))).toBe('cal.example/••••••');
});
