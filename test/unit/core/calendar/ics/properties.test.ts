import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CalendarRefusal } from '../../../../../core/calendar/ics/refusal.js';
import { toStamp } from '../../../../../core/calendar/ics/time-value.js';
import { DAY, HOUR } from '../../../../../core/time.js';
import { readWithIcalJs } from './ical-js.js';
import { calendar, event, MARCH, read, zoneDefinition } from './samples.js';

const SEEDED = { seed: 5545, numRuns: 150 };

function readOrRefuse(input: string | Uint8Array) {
  try {
    return read(input);
  } catch (error) {
    if (error instanceof CalendarRefusal) return undefined;
    throw error;
  }
}

describe('damaged input', () => {
  const text = calendar(
    zoneDefinition('Office'),
    event(
      'UID:a',
      'DTSTART;TZID=Office:20270201T090000',
      'RRULE:FREQ=WEEKLY;BYDAY=MO;UNTIL=20270323T000000Z',
      'EXDATE:20270308T140000Z',
    ),
    event(
      'UID:b',
      'SUMMARY:Call',
      'DTSTART:20270303T100000Z',
      'DURATION:PT1H',
      'BEGIN:VALARM',
      'SUMMARY:Alarm',
      'END:VALARM',
    ),
    event('UID:c', 'SUMMARY:Lunch', 'DTSTART;TZID=Europe/Paris:20270304T120000', 'STATUS:CANCELLED'),
    event('UID:d', 'SUMMARY:Old', 'DTSTART:20200304T120000Z', 'RDATE;VALUE=PERIOD:20270305T120000Z/PT1H'),
  );
  const whole = read(text);
  const place = fc.nat(text.length - 1);

  it('cut off anywhere, gives only true meetings and claims no cover', () => {
    for (let length = 0; length < text.trimEnd().length; length++) {
      const reading = readOrRefuse(text.slice(0, length));
      expect(whole.meetings).toEqual(expect.arrayContaining(reading?.meetings ?? []));
      expect(reading?.covered ?? []).toEqual([]);
    }
  });

  it('reads the same with lines of noise anywhere', () => {
    const noise = fc.string({ unit: 'binary' }).map((junk) => `?${junk.replace(/[\r\n]/g, '')}`);
    const property = fc.property(fc.array(fc.tuple(fc.nat(), noise)), (additions) => {
      const lines = text.split('\r\n');
      for (const [at, line] of additions) lines.splice(at % lines.length, 0, line);
      expect(read(lines.join('\r\n'))).toEqual(whole);
    });
    fc.assert(property, SEEDED);
  });

  it('with a character of a date or rule spoilt, invents no meeting unannounced', () => {
    const values = [...text.matchAll(/(?<=^(?:DTSTART|RRULE|EXDATE|RDATE).*:.*)./gm)].map(({ index }) => index);
    const known = whole.meetings.map(({ start }) => start);
    for (const at of values) {
      const { meetings, problems } = read(`${text.slice(0, at)}#${text.slice(at + 1)}`);
      if (problems.length === 0) expect(meetings.map(({ start }) => start)).toEqual(known);
    }
  });

  it('with any bytes changed, lost or repeated, gives a well-formed reading or a refusal', () => {
    const insert = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.stringMatching(/^[\d:;=,"TZ\n -]{0,4}$/).map((junk) => Buffer.from(junk)),
      fc.tuple(place, fc.nat(200)).map(([at, length]) => Buffer.from(text.slice(at, at + length))),
    );
    const edits = fc.array(fc.tuple(place, fc.nat(8), insert), { minLength: 1, maxLength: 6 });
    const property = fc.property(edits, (changes) => {
      let bytes = Buffer.from(text);
      for (const [at, lost, added] of changes)
        bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + lost)]);
      const meetings = readOrRefuse(bytes)?.meetings ?? [];
      expect(new Set(meetings.map(({ id }) => id)).size).toBe(meetings.length);
      for (const { start, end } of meetings) {
        expect(new Date(start) >= MARCH.from && new Date(start) < MARCH.to).toBe(true);
        expect(Date.parse(end)).toBeGreaterThanOrEqual(Date.parse(start));
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 500 });
  });
});

it('agrees with ical.js on well-formed rules', () => {
  const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
  const series = fc.record({
    day: fc.integer({ min: -900, max: 20 }),
    hour: fc.integer({ min: 4, max: 22 }),
    shape: fc.nat(7),
    interval: fc.integer({ min: 1, max: 4 }),
    otherDays: fc.subarray(WEEKDAYS),
    weekStart: fc.constantFrom('MO', 'SU'),
    ending: fc.oneof(
      fc.constant(''),
      fc.integer({ min: 1, max: 200 }).map((count) => `;COUNT=${count}`),
      fc.integer({ min: 22 * 24, max: 90 * 24 }).map((hours) => `;UNTIL=${toStamp(+MARCH.from + hours * HOUR)}`),
    ),
  });
  const property = fc.property(series, ({ day, hour, shape, interval, otherDays, weekStart, ending }) => {
    // RFC 5545 leaves a rule that its DTSTART does not fit undefined, so each is built around its start.
    const start = new Date(+MARCH.from + day * DAY + hour * HOUR);
    const [weekday, date] = [WEEKDAYS[start.getUTCDay()], start.getUTCDate()];
    const weekdays = [...new Set([weekday, ...otherDays])].join();
    const nth = `${Math.ceil(date / 7)}${weekday}`;
    const rule = [
      'DAILY',
      `DAILY;BYDAY=${weekdays}`,
      'WEEKLY',
      `WEEKLY;BYDAY=${weekdays};WKST=${weekStart}`,
      'MONTHLY',
      `MONTHLY;BYDAY=${nth}`,
      `MONTHLY;BYMONTHDAY=${date}`,
      `YEARLY;BYMONTH=${start.getUTCMonth() + 1};BYDAY=${nth}`,
    ][shape];
    const begins = `DTSTART;TZID=Office:${toStamp(+start).slice(0, -1)}`;
    const text = calendar(
      zoneDefinition('Office'),
      event(begins, 'DURATION:PT45M', `RRULE:FREQ=${rule};INTERVAL=${interval}${ending}`),
    );
    const range = { from: MARCH.from, to: new Date(+MARCH.from + (day % 2 ? 9 : 300) * DAY) };
    const ours = read(text, range).meetings.map(({ title, start, end }) => ({ title, start, end }));
    expect(ours).toEqual(readWithIcalJs(text, range));
  });
  fc.assert(property, SEEDED);
});
