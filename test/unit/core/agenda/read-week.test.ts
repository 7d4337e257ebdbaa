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

test('a visit shown as Away with nobody invited is kept, and the feed’s latest change is told', () => {
  const now = Date.parse('2027-03-09T08:00Z');
  const away = (title, changed) =>
    `BEGIN:VEVENT\nUID:${title}\nSUMMARY:${title}\nDTSTART:20270309T150000Z\nLAST-MODIFIED:${changed}\nX-MICROSOFT-CDO-BUSYSTATUS:OOF\nEND:VEVENT`;
  const events = [
    away('Harlow visit', '20270308T090000Z'),
    away('Away', '20270308T100000Z'),
    away('', '20270308T090000Z'),
  ];
  expect(readWeek([['BEGIN:VCALENDAR', ...events, 'END:VCALENDAR'].join('\n')], now, 'UTC')).toMatchObject({
    meetings: [{ title: 'Harlow visit' }],
    changedAt: Date.parse('2027-03-08T10:00Z'),
  });
});

test('a cancelled visit that is still shown as Away is withdrawn, so that a tab’s copy of it is not nudged', () => {
  const visit =
    'BEGIN:VEVENT\nUID:1\nSUMMARY:Harlow visit\nDTSTART:20270309T150000Z\nSTATUS:CANCELLED\nX-MICROSOFT-CDO-BUSYSTATUS:OOF\nEND:VEVENT';
  expect(readWeek([`BEGIN:VCALENDAR\n${visit}\nEND:VCALENDAR`], Date.parse('2027-03-09T08:00Z'), 'UTC')).toMatchObject({
    meetings: [],
    withdrawn: [{ title: 'Harlow visit' }],
  });
});
