import { describe, expect, it } from 'vitest';
import { calendar, codes, event, read, starts } from './samples.js';

const MONDAY = 'DTSTART;TZID=America/New_York:20270301T090000';
const days = (...lines: string[]) => starts(event(...lines)).map((start) => Number(start.slice(3, 5)));

describe('rules', () => {
  it.each([
    ['FREQ=WEEKLY;COUNT=2', [1, 8]],
    ['freq=weekly; byday=MO, WE,;count=3;', [1, 3, 8]],
    ['FREQ=WEEKLY;BYDAY=WE;COUNT=3', [1, 3, 10]],
    ['FREQ=WEEKLY;UNTIL=20270315', [1, 8, 15]],
    ['FREQ=WEEKLY;UNTIL=20270315T090000', [1, 8, 15]],
    ['FREQ=WEEKLY;UNTIL=20270315T130000Z', [1, 8, 15]],
    ['FREQ=WEEKLY;UNTIL=20270315T125959Z', [1, 8]],
    ['FREQ=WEEKLY;COUNT=-1;UNTIL=20270309', [1, 8]],
    ['FREQ=WEEKLY;UNTIL=20270228T000000Z', []],
    ['FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1', [1, 31]],
    ['FREQ=WEEKLY;INTERVAL=2;WKST=SU;BYDAY=MO,SU;X-NOTE=1', [1, 14, 15, 28, 29]],
    ['FREQ=WEEKLY;INTERVAL=2;WKST=MO;BYDAY=MO,SU', [1, 7, 15, 21, 29]],
    ['FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', [1]],
    ['RSCALE=GREGORIAN;SKIP=OMIT;FREQ=WEEKLY;COUNT=2', [1, 8]],
    ['', [1]],
  ])('steps %s', (rule, expected) => {
    expect(days(MONDAY, `RRULE:${rule}`)).toEqual(expected);
    expect(codes(calendar(event(MONDAY, `RRULE:${rule}`)))).toEqual([]);
  });

  it('joins several rules and takes out an EXRULE', () => {
    expect(days(MONDAY, 'RRULE:FREQ=WEEKLY;COUNT=2', 'RRULE:FREQ=DAILY;COUNT=2')).toEqual([1, 2, 8]);
    expect(days(MONDAY, 'RRULE:FREQ=DAILY;COUNT=8', 'EXRULE:FREQ=WEEKLY;BYDAY=SA,SU')).toEqual([1, 2, 3, 4, 5, 8]);
  });

  it('reaches the window from long ago, with and without a count', () => {
    expect(days('DTSTART:19000301T090000Z', 'RRULE:FREQ=DAILY')).toHaveLength(31);
    expect(days('DTSTART:20170301T090000Z', 'RRULE:FREQ=DAILY;COUNT=3654')).toEqual([1, 2]);
    expect(days('DTSTART:20260131T090000Z', 'RRULE:FREQ=MONTHLY;COUNT=9')).toEqual([31]);
    expect(days('DTSTART:20260131T090000Z', 'RRULE:FREQ=MONTHLY;COUNT=8')).toEqual([]);
  });

  it('keeps an occurrence whose time the clocks skip', () => {
    const series = event('DTSTART;TZID=America/New_York:20270313T023000', 'RRULE:FREQ=DAILY;COUNT=3');
    expect(starts(series)).toEqual(['03-13 07:30', '03-14 07:30', '03-15 06:30']);
  });

  it.each([
    'FREQ=WEEKLY;UNTL=20270302',
    'RSCALE=CHINESE;FREQ=DAILY',
    'FREQ=FORTNIGHTLY',
    'FREQ=DAILY;UNTIL=soon',
    'FREQ=WEEKLY;BYDAY=XX',
  ])('keeps only the first date of %s, and says so', (rule) => {
    const reading = read(calendar(event(MONDAY, `RRULE:${rule}`)));
    expect(reading).toMatchObject({ meetings: [{}], covered: [], problems: [{ code: 'bad-recurrence' }] });
  });

  it('gives up on endless work, at no cost to an ordinary series', () => {
    const rules = ['FREQ=SECONDLY', 'FREQ=SECONDLY;COUNT=999999999', 'FREQ=SECONDLY;INTERVAL=2;BYSECOND=1'];
    const heavy = Array.from({ length: 300 }, (_, n) =>
      event(`UID:${n}`, 'DTSTART:20200101T000000Z', `RRULE:${rules[n % 3]}`),
    );
    const reading = read(calendar(...heavy, event(MONDAY, 'RRULE:FREQ=WEEKLY')));
    expect(reading.meetings).toHaveLength(5);
    expect(reading).toMatchObject({ covered: [], problems: [{ code: 'too-many-repeats' }] });
  });

  it.each(['FREQ=MONTHLY;COUNT=999;BYWEEKNO=10', 'FREQ=MONTHLY;BYWEEKNO=10', 'FREQ=YEARLY;COUNT=9999;BYYEARDAY=70'])(
    'counts the centuries that %s walks from the year 1',
    (rule) => {
      const heavy = Array.from({ length: 100 }, (_, n) =>
        event(`UID:${n}`, 'DTSTART:00010309T100000Z', `RRULE:${rule}`),
      );
      const reading = read(calendar(...heavy, event(MONDAY, 'RRULE:FREQ=WEEKLY')));
      expect(reading.meetings).toHaveLength(5);
      expect(reading.problems).toMatchObject([{ code: 'too-many-repeats' }]);
    },
    30_000,
  );
});

describe('listed dates', () => {
  it.each([
    'EXDATE;TZID=America/New_York:20270308T090000',
    'EXDATE;TZID=Europe/London:20270308T140000',
    'EXDATE:20270308T140000Z,20270309T140000Z,',
    'EXDATE:20270308T090000',
    'EXDATE;VALUE=DATE:20270308',
    'EXDATE:20270308',
  ])('takes out %s', (line) => {
    expect(days(MONDAY, 'RRULE:FREQ=WEEKLY;COUNT=3', line)).toEqual([1, 15]);
  });

  it('adds dates, a period with its own length and a bare date at the usual time', () => {
    const periods = 'RDATE;VALUE=PERIOD:20270302T100000Z/PT2H,20270303T100000Z/20270303T103000Z';
    const { meetings } = read(calendar(event(MONDAY, 'DURATION:PT1H', periods, 'RDATE;VALUE=DATE:20270320')));
    expect(meetings.map(({ end }) => end?.slice(8, 16))).toEqual(['01T15:00', '02T12:00', '03T10:30', '20T14:00']);
  });
});

describe('overrides', () => {
  const series = (...lines: string[]) => event(MONDAY, 'RRULE:FREQ=WEEKLY;COUNT=3', ...lines);
  const moved = (...lines: string[]) => event('RECURRENCE-ID:20270308T140000Z', 'DTSTART:20270309T100000Z', ...lines);

  it.each([
    'RECURRENCE-ID:20270308T140000Z',
    'RECURRENCE-ID:20270308T090000',
    'RECURRENCE-ID;VALUE=DATE:20270308',
    'RECURRENCE-ID;TZID=America/New_York:20270308T000000',
  ])('moves the occurrence named by %s, and keeps its id', (id) => {
    const { meetings } = read(calendar(event(id, 'DTSTART:20270309T100000Z'), series()));
    expect(meetings.map((meeting) => meeting.id)).toEqual(
      read(calendar(series())).meetings.map((meeting) => meeting.id),
    );
    expect(meetings[1]).toMatchObject({ id: 'one_20270308T140000Z', start: '2027-03-09T10:00:00.000Z' });
  });

  it('moves this and future occurrences by the clock', () => {
    const change = event('RECURRENCE-ID;RANGE=THISANDFUTURE:20270308T140000Z', 'DTSTART:20270309T160000Z');
    expect(starts(series(), change)).toEqual(['03-01 14:00', '03-09 16:00', '03-16 15:00']);
  });

  it('gives up on a series with thousands of such changes', () => {
    const change = (n: number) => event(`RECURRENCE-ID;RANGE=THISANDFUTURE:${3000 + n}0308T140000Z`);
    expect(codes(calendar(series(), ...Array.from({ length: 2000 }, (_, n) => change(n))))).toEqual([
      'too-many-repeats',
    ]);
  });

  it('cancels by a bare RECURRENCE-ID, once or from then on', () => {
    const cancel = (range: string) => event(`RECURRENCE-ID${range}:20270308T140000Z`, 'STATUS:CANCELLED');
    expect(starts(series(), cancel(''))).toEqual(['03-01 14:00', '03-15 13:00']);
    expect(starts(series(), cancel(';RANGE=THISANDFUTURE'))).toEqual(['03-01 14:00']);
  });

  it('drops an override that a later deletion or cancellation left behind', () => {
    const deleted = 'EXDATE:20270308T140000Z';
    expect(starts(series(deleted, 'SEQUENCE:2'), moved('SEQUENCE:1'))).not.toContain('03-09 10:00');
    expect(starts(series(deleted, 'SEQUENCE:0'), moved('SEQUENCE:1'))).toContain('03-09 10:00');
    expect(starts(series('STATUS:CANCELLED', 'SEQUENCE:2'), moved('SEQUENCE:1'))).toEqual([]);
  });

  it('makes no series of a rule that was copied into an override', () => {
    expect(starts(series(), moved('RRULE:FREQ=WEEKLY'))).toHaveLength(3);
    expect(starts(moved('RRULE:FREQ=WEEKLY'))).toEqual(['03-09 10:00']);
  });

  it('says so when a rule is passed over with no series to explain it', () => {
    expect(codes(calendar(moved('RRULE:FREQ=WEEKLY;BYDAY=MO')))).toEqual(['bad-recurrence']);
  });

  it.each([
    ['20270301T080000', 'FREQ=WEEKLY;COUNT=3'],
    ['20260107T090000', 'FREQ=WEEKLY;COUNT=3;BYDAY=MO'],
    ['20270308T090000', 'FREQ=DAILY;INTERVAL=7;COUNT=3'],
  ])('reads a copied series with a stray RECURRENCE-ID of %s', (stray, rule) => {
    const copy = event(MONDAY, `RECURRENCE-ID;TZID=America/New_York:${stray}`, `RRULE:${rule}`);
    expect(starts(copy)).toEqual(['03-01 14:00', '03-08 14:00', '03-15 13:00']);
    expect(starts(copy, moved())).toEqual(['03-01 14:00', '03-09 10:00', '03-15 13:00']);
  });

  it('reads a series that has a RECURRENCE-ID of its own', () => {
    expect(starts(series('RECURRENCE-ID;TZID=America/New_York:20270301T090000'))).toHaveLength(3);
  });
});

describe('events that share a UID', () => {
  const at = (day: string, ...lines: string[]) => event(`DTSTART:202703${day}T100000Z`, ...lines);

  it('are revisions when SEQUENCE or the time of change says so, in one calendar or several', () => {
    expect(starts(at('02', 'SEQUENCE:2'), at('03', 'SEQUENCE:1'))).toEqual(['03-02 10:00']);
    expect(starts(at('02', 'DTSTAMP:20270202T000000Z'), at('03', 'DTSTAMP:20270201T000000Z'))).toEqual(['03-02 10:00']);
    expect(read(calendar(at('02')) + calendar('METHOD:CANCEL', at('02', 'SEQUENCE:1'))).meetings).toEqual([]);
    expect(starts(at('02'), event('DTSTART:20280101T100000Z', 'SEQUENCE:1'))).toEqual([]);
  });

  it('stay separate meetings when one of them is edited', () => {
    const [harlow, voss] = [at('02', 'SUMMARY:Harlow'), at('03', 'SUMMARY:Voss')];
    const edited = at('04', 'SUMMARY:Voss', 'SEQUENCE:3');
    expect(starts(harlow, edited)).toEqual(['03-02 10:00', '03-04 10:00']);
    expect(starts(harlow, voss, edited)).toEqual(['03-02 10:00', '03-04 10:00']);
    expect(starts(harlow, voss, at('03', 'SUMMARY:Canceled: Voss', 'SEQUENCE:1'))).toEqual(['03-02 10:00']);
    expect(starts(at('02'), at('03'), at('04', 'SEQUENCE:1'))).toHaveLength(3);
  });

  it('are otherwise separate meetings with separate ids', () => {
    const { meetings } = read(calendar(at('02'), at('02'), at('03', 'SUMMARY:Another')));
    expect(new Set(meetings.map(({ id }) => id)).size).toBe(2);
    expect(meetings).toHaveLength(2);
  });
});
