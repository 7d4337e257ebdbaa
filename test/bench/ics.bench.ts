// Reads two days of a generated ten-year feed, against ical.js doing the same job. All names are fictional.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readIcs } from '../../core/calendar/ics/read-ics.js';
import { DAY, HOUR } from '../../core/time.js';
import { readWithIcalJs } from '../unit/core/calendar/ics/ical-js.js';
import { fold, NEW_YORK } from '../unit/core/calendar/ics/samples.js';
import { medianTimes, report } from './support/index.js';

const FIRST_DAY = Date.UTC(2017, 5, 1);
const OPTIONS = { from: new Date('2027-03-09T05:00Z'), to: new Date('2027-03-11T05:00Z'), timeZone: 'America/Chicago' };
const NOTES = 'Review the allocation\\, confirm beneficiaries and agree next steps.\\n';
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

const digits = (time: number) => new Date(time).toISOString().replace(/[-:]|\.000Z/g, '');
const local = (name: string, wall: number) => `${name};TZID=America/New_York:${digits(wall)}`;

function event(number: number, wall: number, ...extra: string[]) {
  return [
    'BEGIN:VEVENT',
    local('DTSTART', wall),
    local('DTEND', wall + HOUR),
    ...extra,
    'DTSTAMP:20270301T120000Z',
    `UID:${number.toString(32).padStart(26, 'k')}@google.com`,
    'ORGANIZER;CN=Advisor:mailto:advisor@firm.example',
    `ATTENDEE;CUTYPE=INDIVIDUAL;ROLE=REQ-PARTICIPANT;PARTSTAT=ACCEPTED:mailto:client${number}@mail.example`,
    `DESCRIPTION:${NOTES.repeat(number % 10 === 3 ? 25 : 1)}https://meet.google.com/abc-defg-hij`,
    `LAST-MODIFIED:${digits(wall - DAY)}Z`,
    'SEQUENCE:0',
    'STATUS:CONFIRMED',
    `SUMMARY:Review with household ${number}`,
    'TRANSP:OPAQUE',
    ...(number % 4 === 0 ? ['BEGIN:VALARM', 'ACTION:DISPLAY', 'TRIGGER:-PT10M', 'END:VALARM'] : []),
    'END:VEVENT',
  ];
}

/** A series with one deleted occurrence and three moved ones. One series in five never ends. */
function series(number: number, wall: number, kind: number) {
  const weekday = WEEKDAYS[new Date(wall).getUTCDay()];
  const ending = [
    `;UNTIL=${digits(wall + 300 * DAY)}Z`,
    ';COUNT=12',
    `;UNTIL=${digits(wall + 90 * DAY)}Z`,
    ';COUNT=30',
    '',
  ];
  if (kind % 3 === 2) {
    const nth = Math.ceil(new Date(wall).getUTCDate() / 7);
    return [event(number, wall, `RRULE:FREQ=MONTHLY;BYDAY=${nth > 4 ? -1 : nth}${weekday}${ending[kind % 5]}`)];
  }
  const rule = `RRULE:FREQ=WEEKLY;INTERVAL=${1 + (kind % 3)};BYDAY=${weekday}${ending[kind % 5]}`;
  const moved = [2, 3, 4].map((fortnights) => wall + fortnights * 14 * DAY);
  return [
    event(number, wall, rule, local('EXDATE', wall + 14 * DAY)),
    ...moved.map((original) => event(number, original + HOUR, local('RECURRENCE-ID', original))),
  ];
}

function feedOf(size: number) {
  const events: string[][] = [];
  for (let number = 0; events.length < size; number++) {
    const wall = FIRST_DAY + Math.floor((events.length / size) * 3650) * DAY + (8 + (number % 9)) * HOUR;
    events.push(...(number % 40 === 0 ? series(number, wall, number / 40) : [event(number, wall)]));
  }
  const lines = ['BEGIN:VCALENDAR', 'VERSION:2.0', ...NEW_YORK, ...events.slice(0, size).flat(), 'END:VCALENDAR', ''];
  return lines.map((line) => fold(line)).join('\r\n');
}

/** What one reading allocates, in a process whose young heap is large enough that nothing is collected meanwhile. */
function megabytesToRead(feed: string) {
  const folder = mkdtempSync(join(tmpdir(), 'ics-bench-'));
  try {
    writeFileSync(join(folder, 'feed.ics'), feed);
    const flags = ['--expose-gc', '--min-semi-space-size=256', '--max-semi-space-size=256', '--import=tsx'];
    return Number(execFileSync(process.execPath, [...flags, import.meta.filename, join(folder, 'feed.ics')])) / 1e6;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function printAllocation(file: string) {
  const feed = readFileSync(file, 'utf8');
  readIcs(feed, OPTIONS);
  globalThis.gc?.();
  const before = process.memoryUsage().heapUsed;
  readIcs(feed, OPTIONS);
  console.log(String(process.memoryUsage().heapUsed - before));
}

async function compare() {
  const [small, large] = [feedOf(2000), feedOf(20_000)];
  const meetings = readIcs(large, OPTIONS).meetings.map(({ title, start, end }) => ({ title, start, end }));
  assert.deepEqual(meetings, readWithIcalJs(large, OPTIONS), 'Both readers must find the same meetings.');
  report('Feed of 20,000 events, MB', large.length / 1e6);
  report('Meetings in the two days', meetings.length);

  const jobs = { ours: () => readIcs(large, OPTIONS), theirs: () => readWithIcalJs(large, OPTIONS) };
  const { ours, theirs } = await medianTimes(jobs, 5);
  report('readIcs, ms', ours);
  report('ical.js, ms', theirs);
  report('Times as fast as ical.js', theirs / ours, { atLeast: 5 });

  const times = await medianTimes({ small: () => readIcs(small, OPTIONS), large: jobs.ours }, 11);
  report('Time for ten times the feed, times', times.large / times.small, { atMost: 15 });
  const allocated = megabytesToRead(large);
  report('Allocated by readIcs, MB', allocated);
  report('Memory for ten times the feed, times', allocated / megabytesToRead(small), { atMost: 12 });
}

const [file] = process.argv.slice(2);
if (file) printAllocation(file);
else await compare();
