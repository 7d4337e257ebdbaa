import { describe, expect, it } from 'vitest';
import { GOOGLE_URL, googlePage, type MarkupMeeting, type MarkupOptions } from '../../../../support/calendar-markup.js';
import { at, days, NEW_YORK, NOW, read } from './read.js';

const review = { id: 'review', title: 'Harlow, review', ...at(13, 10) };
const COLLEAGUE = { address: 'lee@firm.example', name: 'Lee Marsh' };

const write = (meetings: MarkupMeeting[], options: Partial<MarkupOptions> = {}) =>
  googlePage({ meetings, zone: NEW_YORK, date: NOW, ...options });
const readGoogle = (...page: Parameters<typeof write>) => read(write(...page), GOOGLE_URL);

describe('what Google covers', () => {
  it('claims the drawn days once the user’s events have come', () => {
    expect(readGoogle([review]).covered).toEqual([days(11, 18)]);
    expect(readGoogle([review], { view: 'day' }).covered).toEqual([days(13, 14)]);
    expect(readGoogle([review], { view: 'schedule' }).covered).toEqual([days(13, 14)]);
  });

  it('offers a grid with no events, or only holidays, as empty days', () => {
    const holiday = { ...review, calendar: { address: 'en.usa#holiday@v', name: 'Holidays' } };
    for (const meetings of [[], [holiday]]) {
      expect(readGoogle(meetings)).toMatchObject({ meetings: [], covered: [], emptyDays: [days(11, 18)] });
    }
  });

  it('claims nothing when only a colleague’s calendar shows', () => {
    const reading = readGoogle([{ ...review, calendar: COLLEAGUE }]);
    expect(reading).toMatchObject({ meetings: [], covered: [], emptyDays: [], problems: [] });
  });

  it('leaves out a day with a chip not understood, and says so without its title', () => {
    const reading = readGoogle([review, { id: 'odd', title: 'Okafor', label: 'Okafor at noon', ...at(15, 12) }]);
    expect(reading.covered).toEqual([days(11, 15), days(16, 18)]);
    expect(reading.problems).toEqual([
      { code: 'unreadable-event', count: 1, message: expect.not.stringContaining('Okafor') },
    ]);
  });

  it('leaves out a month’s week that says "1 more"', () => {
    const { covered } = readGoogle([review, { ...review, id: 'second' }], { view: 'month', perDay: 1 });
    expect(covered.map(({ from, to }) => `${from.slice(5, 13)} ${to.slice(5, 13)}`)).toEqual([
      '09-27T04 10-11T04',
      '10-18T04 11-08T05',
    ]);
  });

  it('does not take chips that lost their marks for an empty week', () => {
    const html = write([review]).replace(/data-eventchip|data-eventid="[^"]*"/g, '');
    const reading = read(html, GOOGLE_URL);
    expect(reading.meetings).toMatchObject([{ title: review.title }]);
    expect(reading.covered).toEqual([days(11, 13), days(14, 18)]);
  });
});

describe('a Google event', () => {
  it('has the id that the feed gives it', () => {
    const { meetings } = readGoogle([{ ...review, id: 'abc_R20260901T140000_20261013T140000Z' }]);
    expect(meetings).toMatchObject([{ id: 'abc_20261013T140000Z', seriesId: 'abc' }]);
  });

  it('follows the user’s own reply when it is on two calendars', () => {
    const shared = { ...review, calendar: { address: 'team@g', name: 'Team' } };
    expect(readGoogle([shared, { ...review, status: 'declined' }]).meetings).toEqual([]);
    expect(readGoogle([{ ...shared, status: 'declined' }, review]).meetings).toHaveLength(1);
  });

  it('is the user’s on a main calendar with another address', () => {
    const html = write([review], { account: 'dana@firm.example' }).replace('>dana@', '>d.whitlock@');
    expect(read(html, GOOGLE_URL).meetings).toHaveLength(1);
  });

  describe.each([
    ['Everyone else has declined', 'Calendar: Lee', 'Declined', 'Location: Desk, Calendar: room'],
    ['Changed, twice', 'Calendar: Marsh, Lee', 'Declined', 'No location'],
    ['Alle anderen haben abgelehnt', 'Kalender: Lee', 'Abgelehnt', 'Ort: Bonn'],
    ['Tous les autres ont refusé', 'Agenda\u00a0: Lee', 'Refusé', 'Lieu\u00a0: Lyon'],
    ['他の全員が辞退しました', 'カレンダー: Lee', '辞退', '場所の指定なし'],
  ])('with "%s" before its owner', (remark, calendarName, declined, place) => {
    const readOn = (address: string, ...fields: string[]) => {
      const label = ['10am to 11am', review.title, remark, ...fields, place, 'October 13, 2026'].join(', ');
      return readGoogle([{ ...review, label, calendar: { address, name: '' } }], { account: 'dana@firm.example' });
    };

    it('is still a colleague’s, or the user’s under another address', () => {
      expect(readOn(COLLEAGUE.address, calendarName)).toMatchObject({ meetings: [], problems: [] });
      expect(readOn('d.whitlock@firm.example', 'Dana').meetings).toMatchObject([{ title: review.title }]);
    });

    it('is declined only by the reply', () => {
      expect(readOn('team@g', calendarName).meetings).toHaveLength(1);
      expect(readOn('team@g', calendarName, declined).withdrawn).toHaveLength(1);
      expect(readOn('dana@firm.example', 'Dana', declined).withdrawn).toHaveLength(1);
    });
  });

  it('gets its title from the label alone when the chip shows none', () => {
    const html = write([{ ...review, status: 'accepted', place: '1 Elm St, Albany' }]).replace(
      `>${review.title}<`,
      '><',
    );
    expect(read(html, GOOGLE_URL).meetings).toMatchObject([{ title: review.title }]);
  });
});

describe('a Google page', () => {
  it.each(['year/2026/1/1', 'search?q=review', 'eventedit/abc'])('is no view at %s', (path) => {
    expect(read(write([review]), `${GOOGLE_URL}/${path}`)).toEqual({ meetings: [], covered: [], problems: [] });
  });

  it('is no view while its body says SEARCH', () => {
    expect(read(write([review]).replace('"WEEK"', '"SEARCH"'), GOOGLE_URL).view).toBeUndefined();
  });

  it('is read behind a proxy, in the zone that it names, under an opaque account', () => {
    const url = 'https://calendar.google.com.proxy.example/calendar/r';
    const { view } = read(write([review]), url, { calendarTimeZone: 'Asia/Tokyo' });
    const account = expect.stringMatching(/^\w{1,7}$/);
    expect(view).toEqual({ calendar: 'google', account, zone: { zone: NEW_YORK, basis: 'page' } });
    expect(readGoogle([], { account: 'other@gmail.com' }).view?.account).not.toBe(view?.account);
  });

  it('falls back on its offset when it names no zone', () => {
    const html = write([review]).replace(`"xTimezone">${NEW_YORK}`, '"xGmtOffset">19800000');
    expect(read(html, GOOGLE_URL).view?.zone).toEqual({ zone: '+05:30', basis: 'offset' });
  });

  it('refuses bad options by name', () => {
    expect(() => read('', GOOGLE_URL, { timeZone: 'Mars/Olympus' })).toThrow(/timeZone/);
    expect(() => read('', GOOGLE_URL, { now: new Date(NaN) })).toThrow(/now/);
  });
});

it('keeps a colleague’s meetings apart, and names each calendar', () => {
  const lee = { address: 'lee@firm.example', name: 'Lee Marsh' };
  const theirs = { ...review, id: 'theirs', title: 'Ito rollover', calendar: lee };
  const { meetings, colleagueMeetings, calendars } = readGoogle([{ ...review, calendar: lee }, review, theirs]);
  expect(calendars).toMatchObject([
    { name: 'Dana Whitlock', owner: 'user' },
    { name: 'Lee Marsh', owner: 'colleague' },
  ]);
  expect(meetings).toMatchObject([{ title: review.title, calendarId: calendars[0].id }]);
  expect(colleagueMeetings).toMatchObject([{ title: 'Ito rollover', calendarId: calendars[1].id }]);
});

it('says how many events a month keeps under “2 more”', () => {
  const { problems } = readGoogle(
    ['a', 'b', 'c'].map((id) => ({ ...review, id })),
    { view: 'month', perDay: 1 },
  );
  expect(problems).toMatchObject([{ code: 'hidden-events', count: 2 }]);
});
