import { describe, expect, it } from 'vitest';
import { GOOGLE_URL, googlePage, OUTLOOK_URL, outlookPage } from '../../../../support/calendar-markup.js';
import { NEW_YORK, NOW, read, summary } from './read.js';

const TITLES = [
  'Harlow review',
  '(No title)',
  'Trusts, gifting, insurance',
  'Declined',
  'Offer, Declined, No location',
  'Canceled policy review',
  'Was 9am to 10am, October 9, 2026',
  'Was, 9:00 AM to 9:30 AM, Monday, October 12, 2026, Busy',
  'Retreat, all day event, Monday, October 12, 2026',
  'All day',
  '10:30',
  'task: call Ito',
  'Focus time with the Parks',
  'OOF',
  '<b>Tom & "Jo"</b>',
  '「相続」、相談',
  'Café\u00a0٣ 🌱',
];

describe.each([
  ['Google', googlePage, GOOGLE_URL],
  ['Outlook', outlookPage, OUTLOOK_URL],
])('%s', (_, write, url) => {
  describe.each(['day', 'week', 'month', 'schedule'] as const)('%s view', (view) => {
    it.each([false, true])('keeps every awkward title as typed (24-hour: %s)', (hour24) => {
      const meetings = TITLES.map((title, index) => {
        const start = Date.parse('2026-10-13T04:00:00Z') + index * 88 * 60_000;
        const [from, to] = [start, start + 45 * 60_000].map((time) => new Date(time).toISOString());
        return { id: `e${index}`, title, start: from, end: to, place: 'Suite 4, Declined, May 1, 2026' };
      });
      const reading = read(write({ meetings, view, zone: NEW_YORK, date: NOW, now: NOW, hour24 }), url);
      expect(summary(reading)).toEqual(summary({ meetings }));
      expect(reading.problems).toEqual([]);
    });

    it.each(['America/Los_Angeles', 'Asia/Kolkata', 'Asia/Kathmandu', 'America/St_Johns', 'Pacific/Kiritimati'])(
      'reads a calendar kept in %s',
      (zone) => {
        const meetings = [{ title: 'A', start: '2026-10-13T11:30:00.000Z', end: '2026-10-13T12:00:00.000Z' }];
        const reading = read(write({ meetings, view, zone, date: NOW, now: NOW }), url);
        expect(summary(reading)).toEqual(summary({ meetings }));
      },
    );
  });

  it('withdraws a declined meeting and finds a join link', () => {
    const times = { start: '2026-10-13T14:00:00.000Z', end: '2026-10-13T15:00:00.000Z' };
    const meetings = [
      { id: 'a', title: 'Vendor pitch', status: 'declined' as const, ...times },
      { id: 'b', title: 'Ito https://zoom.us/j/1', place: 'Room 2, https://zoom.us/j/123?pwd=x', ...times },
    ];
    const reading = read(write({ meetings, zone: NEW_YORK, date: NOW }), url);
    expect(reading.withdrawn).toMatchObject([{ title: 'Vendor pitch', ...times }]);
    expect(reading.meetings).toMatchObject([{ title: meetings[1].title, joinUrl: 'https://zoom.us/j/123?pwd=x' }]);
  });
});
