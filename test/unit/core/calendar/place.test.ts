import { expect, test } from 'vitest';
import { placeIn } from '../../../../core/calendar/place.js';
import { GOOGLE_URL, googlePage, OUTLOOK_URL, outlookPage } from '../../../support/calendar-markup.js';
import { NOW, read } from './page/read.js';

test.each([
  ['12 Elm St, Suite 4, Albany, NY 12207-1234', '12 Elm St, Suite 4, Albany, NY 12207-1234'],
  ['12 Elm St\nAlbany', '12 Elm St, Albany'],
  ['Microsoft Teams Meeting; Conference Room B', 'Conference Room B'],
  ['Boardroom / Zoom', 'Boardroom'],
  ['Boardroom (https://us02web.zoom.us/j/123456789?pwd=abc)', 'Boardroom'],
  ['Their home, 518-555-0142', 'Their home'],
  ['Teamsters Hall', 'Teamsters Hall'],
  ['会議室 3', '会議室 3'],
  ['x'.repeat(5000), `${'x'.repeat(160)}…`],
])('%#: a place is kept', (location, place) => {
  expect(placeIn(location)).toEqual({ place });
});

test.each([
  '',
  'Microsoft Teams Meeting',
  'Réunion Microsoft Teams',
  'Reunión de Microsoft Teams',
  'Microsoft Teams-vergadering',
  'Google Meet (instructions in description)',
  'Dana’s Zoom room',
  'https://meet.google.com/abc-defg-hij',
  'zoom.us/j/123456789',
  'https://video.example.com/room/4',
  '+1 646-558-8656,,123456789#',
  'Phone call: (518) 555-0142',
  'Online',
  'TBD',
])('"%s" is no place', (location) => {
  expect(placeIn(location)).toEqual({});
});

const GOOGLE = '3pm to 4pm, Review, Dana';
const OUTLOOK = 'Review, 3:00 PM to 4:00 PM, Tuesday, October 13, 2026';
const RETIRED = 'event from Tuesday, October 13, 2026 3:00 PM to 4:00 PM Review';

test.each([
  [`${GOOGLE}, Location: 12 Elm St, Albany, NY 12207, October 13, 2026`, '12 Elm St, Albany, NY 12207'],
  [`${GOOGLE}, Accepted, Location: Room B, Color: Tomato, October 13, 2026`, 'Room B'],
  [`${GOOGLE}, No location, October 13, 2026`, undefined],
  [`${OUTLOOK}, 12 Elm St, Albany, By Marsh, Lee, Busy, Recurring event`, '12 Elm St, Albany'],
  [`${OUTLOOK}, Microsoft Teams Meeting, By Lee Marsh, Busy`, undefined],
  [`${OUTLOOK}, By Lee Marsh, Busy`, undefined],
  [`${OUTLOOK}, Busy`, undefined],
  [`${RETIRED} location Room B organizer Lee Marsh event shown as Busy`, 'Room B'],
  [`${RETIRED} organizer Lee Marsh recurring event shown as Busy`, undefined],
])('a page’s label gives its place: %s', (label, place) => {
  const [write, url] = label.startsWith(GOOGLE) ? [googlePage, GOOGLE_URL] : [outlookPage, OUTLOOK_URL];
  const meetings = [{ id: 'a', title: 'Review', start: NOW, end: NOW, label }];
  const reading = read(write({ meetings, view: 'week', zone: 'UTC', date: NOW }), url, { timeZone: 'UTC' });
  expect(reading.meetings.map((meeting) => meeting.place)).toEqual([place]);
});
