import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { describe, expect, it } from 'vitest';
import { meetingsOf, withReading } from '../../../../../core/agenda/agenda.js';
import { EMPTY_AGENDA, TRUST } from '../../../../../core/agenda/entry.js';
import { correctionOf } from '../../../../../core/agenda/kinds/corrections.js';
import { readCalendarPage } from '../../../../../core/calendar/page/index.js';
import { settle } from '../../../../../core/calendar/page/settle.js';
import { fingerprint } from '../../../../../core/fingerprint.js';
import {
  OUTLOOK_MAIL_URL,
  OUTLOOK_URL,
  outlookItemId,
  outlookMailPage,
  outlookPage,
} from '../../../../support/calendar-markup.js';
import type { MarkupMeeting, MarkupOptions } from '../../../../support/calendar-markup.js';
import { at, days, NEW_YORK, NOW, read, summary } from './read.js';

const review = { id: 'AAMk1', title: 'Harlow review', ...at(13, 10) };

const write = (meetings: MarkupMeeting[], options: Partial<MarkupOptions> = {}) =>
  outlookPage({ meetings, zone: NEW_YORK, date: NOW, ...options });
const readOutlook = (...page: Parameters<typeof write>) => read(write(...page), OUTLOOK_URL);
const idsOf = (...meetings: MarkupMeeting[]) => readOutlook(meetings).meetings.map(({ id }) => id);

it('gives the agenda a visit that is shown as Away, but not a mere “Away” or one with no title', () => {
  const page = write([
    { ...review, title: 'Home visit: Harlow' },
    { id: 'AAMk2', title: 'Away', ...at(13, 14) },
    { id: 'AAMk3', title: '(No subject)', ...at(13, 16) },
  ]);
  const reading = read(page.replaceAll(', Busy', ', OOF'), OUTLOOK_URL);
  expect(reading.meetings).toEqual([]);
  expect(settle(reading, undefined, false).reading.meetings).toMatchObject([{ title: 'Home visit: Harlow' }]);
});

describe('Outlook’s zone', () => {
  it.each([
    ['Tue 7:00 AM', NEW_YORK],
    ['Tue 7:02 AM', NEW_YORK],
    ['Tue 6:40 AM', NEW_YORK],
    ['Tue 6:15 AM', NEW_YORK],
    ['Tue 3:20 AM', NEW_YORK],
    ['Mon 9:00 AM', NEW_YORK],
    ['Fri 22:31', NEW_YORK],
    ['soon', NEW_YORK],
    ['Tue 6:00 AM', '-05:00'],
    ['Tue 5:52 AM', '-05:00'],
    ['Tue 3:41\u202fAM', '-07:00'],
    ['Tue 16:24', '+05:30'],
    ['Tue 16:45', '+05:45'],
    ['Wed 12:00 AM', '+13:00'],
    ['Tue 12:00 AM', '-11:00'],
  ])('at 7:00 in New York, a clock saying %s means %s', (clock, zone) => {
    const html = write([review]).replace('calendar view', `calendar view, current time: ${clock}`);
    expect(read(html, OUTLOOK_URL).view?.zone).toEqual({ zone, basis: zone === NEW_YORK ? 'user' : 'offset' });
  });

  it('yields to the advisor’s own word', () => {
    const html = write([review], { zone: 'Europe/London', now: NOW });
    const { view } = read(html, OUTLOOK_URL, { calendarTimeZone: 'Europe/Dublin' });
    expect(view?.zone).toEqual({ zone: 'Europe/Dublin', basis: 'override' });
  });

  it('follows a change of clocks through the month’s cells', () => {
    const meetings = [24, 25, 26].map((day) => ({ ...review, id: `${day}`, ...at(day, 9) }));
    expect(summary(readOutlook(meetings, { view: 'month', zone: 'Europe/London' }))).toEqual(summary({ meetings }));
  });
});

describe('Outlook’s ids', () => {
  it('stay through a move', () => {
    expect(idsOf({ ...review, ...at(15, 14) })).toEqual(idsOf(review));
    expect(idsOf({ ...review, recurring: true, ...at(13, 14) })).toEqual(idsOf({ ...review, recurring: true }));
  });

  it('differ between occurrences, in one reading or two', () => {
    expect(new Set(idsOf(review, { ...review, ...at(13, 15) }, { ...review, ...at(14, 10) })).size).toBe(3);
    expect(idsOf({ ...review, recurring: true, ...at(14, 10) })).not.toEqual(idsOf({ ...review, recurring: true }));
  });

  it('name the same occurrence once it is cancelled', () => {
    const { withdrawn } = readOutlook([{ ...review, status: 'cancelled' }]);
    expect(withdrawn).toMatchObject([{ id: idsOf(review)[0], title: review.title }]);
  });
});

describe('Outlook’s series and calendars', () => {
  const lee = { address: 'lee@firm.example', name: 'Lee Marsh' };
  const distinct = (meetings, field) => new Set(meetings.map((meeting) => meeting[field]).filter(Boolean)).size;

  it.each(JSON.parse(readFileSync(new URL('outlook-month.json', import.meta.url), 'utf8')))('$note', (month) => {
    const { meetings, problems } = read(month.html, month.url, {
      now: new Date(month.now),
      timeZone: month.browserTimeZone,
    });
    expect([meetings.length, distinct(meetings, 'seriesId'), distinct(meetings, 'calendarId')]).toEqual([
      month.meetings,
      month.series ?? 0,
      month.calendars ?? 1,
    ]);
    expect(problems).toMatchObject(month.hidden ? [{ code: 'hidden-events', count: month.hidden }] : []);
  });

  it('keep a colleague’s copy of a meeting apart from the user’s', () => {
    expect(distinct(readOutlook([{ ...review, calendar: lee }, review]).meetings, 'calendarId')).toBe(2);
  });

  it.each([false, true])(
    'let a stored correction of one item id apply to that occurrence (a feed came first: %s)',
    (hasFeed) => {
      const weekly = [13, 14].map((day) => ({ ...review, ...at(day, 10), recurring: true }));
      const marks = new Set([fingerprint(`series ${outlookItemId(weekly[0])}`)]);
      const source = { id: 'tab', calendar: 'outlook', trust: TRUST.visibleTab };
      const now = Number(new Date(NOW));
      const reading = readOutlook(weekly);
      const inFeed = {
        ...reading,
        meetings: reading.meetings.map((each, n) => ({ ...each, id: `uid_${n}`, seriesId: 'uid' })),
      };
      const before = hasFeed
        ? withReading(EMPTY_AGENDA, inFeed, { id: 'feed', calendar: 'feed', trust: TRUST.feed }, now)
        : EMPTY_AGENDA;
      const meetings = meetingsOf(withReading(before, reading, source, now), now);
      expect(meetings.map((each) => correctionOf(each, marks)?.isClientMeeting)).toEqual([false, undefined]);
    },
  );

  it('are the same in a compressed id', () => {
    const weekly = { ...review, recurring: true };
    const packed = atob(outlookItemId(weekly))
      .slice(1)
      .replace(/(.)\1+/gs, (run, byte) => byte + byte + String.fromCharCode(run.length - 2));
    const [{ seriesId, calendarId }] = readOutlook([weekly]).meetings;
    const html = write([weekly]).replace(outlookItemId(weekly), btoa(`\x01${packed}`));
    expect(read(html, OUTLOOK_URL).meetings).toMatchObject([{ seriesId, calendarId }]);
  });
});

describe('a full day in Outlook’s month', () => {
  const full = (day) =>
    readOutlook(
      [10, 11, 12].map((hour) => ({ ...review, id: `${hour}`, ...at(day, hour) })),
      { view: 'month', perDay: 1 },
    );

  it('is not among the days shown, so a meeting under its button is not taken for deleted', () => {
    expect(full(14).shown.days).toMatchObject([{ to: days(14, 15).from }, { from: days(14, 15).to }]);
  });

  it('is a problem until it is over', () => {
    expect(full(13).problems).toMatchObject([{ code: 'hidden-events', count: 2 }]);
    expect(full(12).problems).toEqual([]);
  });
});

it('a title that is struck out is cancelled, in a language whose word for that is unknown', () => {
  const html = write([review, { ...review, id: 'off', title: 'Aflýst: Ito', ...at(13, 14) }])
    .replace('lang="en"', 'lang="is"')
    .replace('<div><span>Aflýst', '<style>.x9 { text-decoration: line-through }</style><div class="x9"><span>Aflýst');
  const reading = readCalendarPage(new JSDOM(html).window.document, { url: OUTLOOK_URL, now: NOW, timeZone: NEW_YORK });
  expect(reading).toMatchObject({ meetings: [{ title: review.title }], withdrawn: [{ title: 'Aflýst: Ito' }] });
});

describe('what Outlook covers', () => {
  it('is the drawn days when every announced event is there', () => {
    expect(readOutlook([review], { announce: true }).covered).toEqual([days(11, 18)]);
  });

  it('is nothing when events may be out of view or were not understood', () => {
    const second = { ...review, id: 'AAMk2', ...at(13, 15) };
    expect(readOutlook([review]).covered).toEqual([]);
    expect(readOutlook([review, second], { announce: true, perDay: 1 }).covered).toEqual([]);
    expect(readOutlook([review, { ...second, label: '?' }], { announce: true }).covered).toEqual([]);
  });
});

describe('an Outlook page', () => {
  it.each([OUTLOOK_MAIL_URL, 'https://outlook.live.com/mail/0/', 'https://outlook.office.com/'])(
    'is not read on mail at %s',
    (url) => {
      const html = outlookMailPage({ meetings: [review], zone: NEW_YORK, date: NOW });
      expect(read(html, url)).toEqual({ meetings: [], covered: [], problems: [] });
    },
  );

  it.each(['https://outlook.office.com.mcas.ms/calendar/view/week', 'https://mail.firm.example/owa/'])(
    'is read behind a proxy at %s',
    (url) => expect(summary(read(write([review]), url))).toEqual(summary({ meetings: [review] })),
  );

  it('is read when its items lose their ids', () => {
    const html = write([review]).replace('data-calitemid', 'data-renamed');
    expect(summary(read(html, OUTLOOK_URL))).toEqual(summary({ meetings: [review] }));
  });
});
