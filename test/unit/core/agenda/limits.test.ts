import { expect, test } from 'vitest';
import { meetingsOf, withReading } from '../../../../core/agenda/agenda.js';
import { EMPTY_AGENDA, TRUST } from '../../../../core/agenda/entry.js';
import { fittedAgenda, withinLimits } from '../../../../core/agenda/limits.js';
import { MINUTE, toIso } from '../../../../core/time.js';
import { at } from '../../../support/meetings.js';

const NOW = at('12:00');
const many = (count, fields) =>
  Array.from({ length: count }, (_, n) => ({
    id: `${n}`,
    title: `Event ${n}`,
    start: toIso(NOW + n * MINUTE),
    end: null,
    ...fields?.(n),
  }));
const limited = (meetings) => withinLimits({ meetings, covered: [], problems: [] }, NOW);

test('an outsized reading is cut to its soonest meetings, and says so', () => {
  const reading = limited(many(600, () => ({ title: '😀'.repeat(5000) })).toReversed());
  expect(reading.meetings.map(({ id }) => Number(id)).sort((a, b) => a - b)).toEqual([...Array(500).keys()]);
  expect(reading.meetings[0].title).toBe(`${'😀'.repeat(300)}…`);
  expect(reading.wasCut).toBe(true);
});

test.each([
  ['one series', (n) => ({ seriesId: 'flood', start: toIso(NOW + (n - 700) * MINUTE) })],
  ['events that are over', (n) => ({ start: toIso(NOW - 30 * MINUTE - n * 20_000) })],
])('%s cannot crowd out a client meeting', (_, fields) => {
  const client = { id: 'client', title: 'Harlow review', start: toIso(NOW + 900 * MINUTE), end: null };
  expect(limited([...many(2000, fields), client]).meetings).toContainEqual(client);
});

test('huge ids are shortened and stay distinct, and a huge link is dropped', () => {
  const uid = 'u'.repeat(20_000);
  const { meetings } = limited(many(20, (n) => ({ id: uid + n, seriesId: uid, joinUrl: `https://zoom.us/${uid}` })));
  expect(new Set(meetings.map(({ id }) => id)).size).toBe(20);
  expect(JSON.stringify(meetings).length).toBeLessThan(5000);
});

test('seven full calendars fit together, and each keeps its soonest meetings', () => {
  let agenda = EMPTY_AGENDA;
  for (const id of 'abcdefg') {
    const joinUrl = `https://teams.microsoft.com/${'x'.repeat(1500)}`;
    const reading = limited(many(500, (n) => ({ id: id + n, title: `${id} ${n}`, joinUrl })));
    agenda = fittedAgenda(withReading(agenda, reading, { id, calendar: id, trust: TRUST.feed }, NOW), NOW);
  }
  expect(JSON.stringify(agenda).length).toBeLessThan(1_600_000);
  expect(meetingsOf(agenda, NOW).filter(({ title }) => title.endsWith(' 90'))).toHaveLength(7);
});
