import { expect, test } from 'vitest';
import { readWeek } from '../../../../core/agenda/read-week.js';
import { hasNothingAhead } from '../../../../core/agenda/window.js';
import { at } from '../../../support/meetings.js';

const startingAt = (start) =>
  `BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:a\nDTSTART:${start}\nSUMMARY:Review\nEND:VEVENT\nEND:VCALENDAR\n`;

test('a bad calendar in an export costs only itself, and nothing counts as covered', () => {
  const good = startingAt('20261013T100000Z');
  expect(readWeek([good, '<html>', good], at('09:00'), 'UTC')).toMatchObject({
    meetings: [{ title: 'Review' }],
    covered: [],
    problems: [{ code: 'unreadable-calendar' }],
  });
  expect(() => readWeek(['<html>'], at('09:00'), 'UTC')).toThrow();
});

test.each([
  ['20261013T100000Z', false],
  ['20261013T070000Z', true],
  ['20251013T100000Z', true],
])('a file whose one event is at %s has nothing ahead: %s', (start, expected) => {
  expect(hasNothingAhead(readWeek([startingAt(start)], at('09:00'), 'UTC'), at('09:00'))).toBe(expected);
});
