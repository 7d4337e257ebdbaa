import { describe, expect, test } from 'vitest';
import { meetingsOf, withoutCalendars, withReading } from '../../../../core/agenda/agenda.js';
import { EMPTY_AGENDA, TRUST } from '../../../../core/agenda/entry.js';
import { DAY, HOUR, toIso } from '../../../../core/time.js';
import { at, meeting } from '../../../support/meetings.js';

const NOW = at('08:00');
const TODAY = [{ from: toIso(at('00:00')), to: toIso(at('00:00') + DAY) }];

const tab = { id: 'tab', calendar: 'page', trust: TRUST.visibleTab };
const otherTab = { ...tab, id: 'other tab' };
const hiddenTab = { ...otherTab, trust: TRUST.backgroundTab };
const feed = { id: 'feed', calendar: 'feed', trust: TRUST.feed };

const review = (time, extra) => meeting(time, { id: 'review', ...extra });
const inFeed = (time, extra) => meeting(time, { id: 'uid-1', ...extra });

const agendaAfter = (...readings) =>
  readings.reduce(
    (agenda, [source, meetings, extra]) =>
      withReading(agenda, { meetings, covered: TODAY, problems: [], ...extra }, source, NOW),
    EMPTY_AGENDA,
  );
const timesAfter = (...readings) => meetingsOf(agendaAfter(...readings), NOW).map(({ start }) => start.slice(11, 16));

describe('one source', () => {
  test('a meeting that scrolled away stays, and one missing from a covered span goes', () => {
    expect(timesAfter([tab, [review('10:00')]], [tab, [], { covered: [] }])).toEqual(['10:00']);
    expect(timesAfter([tab, [review('10:00')]], [tab, []])).toEqual([]);
  });

  test('a meeting seen cancelled goes, even where nothing is covered', () => {
    expect(timesAfter([tab, [review('10:00')]], [tab, [], { covered: [], withdrawn: [review('10:00')] }])).toEqual([]);
  });

  test('a meeting can move, move back, go and return', () => {
    const steps = [['10:00'], ['11:00'], ['10:00'], [], ['10:00']];
    for (const source of [tab, hiddenTab, feed]) {
      const readings = steps.map((times) => [source, times.map((time) => review(time))]);
      steps.forEach((times, index) => expect(timesAfter(...readings.slice(0, index + 1))).toEqual(times));
    }
  });

  test('a meeting deleted while the tab was closed goes at the next load', () => {
    expect(timesAfter([tab, [review('10:00')]], [otherTab, []])).toEqual([]);
  });

  test('only the next seven days are kept', () => {
    const far = { ...review('10:00'), start: toIso(NOW + 8 * DAY) };
    expect(agendaAfter([tab, [far]]).entries).toEqual([]);
    expect(timesAfter([feed, [review('10:00')]], [tab, [far]], [feed, [review('10:00')]])).toEqual([]);
  });

  test('a new meeting at the time that its namesake left is another meeting', () => {
    const namesake = meeting('10:00', { id: 'second' });
    expect(timesAfter([tab, [review('10:00')]], [tab, [review('11:00')]], [tab, [namesake], { covered: [] }])).toEqual([
      '10:00',
      '11:00',
    ]);
  });
});

describe('several sources', () => {
  test('a tab and a feed give one meeting, with what each knows', () => {
    const joinUrl = 'https://meet.google.com/abc-defg-hij';
    const agenda = agendaAfter(
      [tab, [review('10:00', { end: null })]],
      [feed, [inFeed('10:00', { title: ' REVIEW', joinUrl })]],
    );
    expect(meetingsOf(agenda, NOW)).toEqual([
      { ...review('10:00'), joinUrl, series: ['review', 'uid-1'], aliases: ['uid-1'], calendars: ['page', 'feed'] },
    ]);
  });

  test.each([
    ['a feed', feed, inFeed],
    ['a background tab', hiddenTab, review],
    ['a stale tab brought to the front', otherTab, review],
  ])('%s does not undo a move or a cancellation seen in a visible tab', (_, late, copy) => {
    const before = [
      [tab, [review('10:00')]],
      [late, [copy('10:00')]],
    ];
    expect(timesAfter(...before, [tab, [review('11:00')]], [late, [copy('10:00')]])).toEqual(['11:00']);
    expect(timesAfter(...before, [tab, []], [late, [copy('10:00')]])).toEqual([]);
  });

  test('nor does a feed that is first read after the move', () => {
    expect(timesAfter([tab, [review('10:00')]], [tab, [review('11:00')]], [feed, [inFeed('10:00')]])).toEqual([
      '11:00',
    ]);
    expect(timesAfter([tab, [review('11:00')]], [feed, [review('10:00')]])).toEqual(['11:00']);
  });

  test('a fact goes when the feed drops it, and not when a page fails to show it', () => {
    const isFree = (...readings) =>
      meetingsOf(agendaAfter([feed, [inFeed('10:00', { free: true })]], ...readings), NOW)[0].free;
    expect(isFree([tab, [review('10:00')]])).toBe(true);
    expect(isFree([feed, [inFeed('10:00')]])).toBeUndefined();
    expect(isFree([tab, [review('10:00')]], [feed, [inFeed('10:00')]])).toBeUndefined();
  });

  test.each([
    ['before the tab saw the last move is behind', NOW - HOUR, ['12:00']],
    ['after it is heard', NOW + HOUR, ['11:00']],
    ['long ago, as if it never did, is heard', NOW - 30 * DAY, ['11:00']],
  ])('a feed with a time that no tab saw, and that last changed %s', (_, changedAt, times) => {
    const moved = [
      [feed, [inFeed('10:00')]],
      [tab, [review('10:00')]],
      [tab, [review('12:00')]],
    ];
    expect(timesAfter(...moved, [feed, [inFeed('11:00')], { changedAt }])).toEqual(times);
  });

  test('a feed that changes its word is heard, after the tab has closed', () => {
    const moved = [
      [feed, [inFeed('10:00')]],
      [tab, [review('10:00')]],
      [tab, [review('11:00')]],
    ];
    expect(timesAfter(...moved, [feed, [inFeed('12:00')]])).toEqual(['12:00']);
    expect(timesAfter(...moved, [feed, [inFeed('11:00')]], [feed, [inFeed('10:00')]])).toEqual(['10:00']);
    expect(timesAfter(...moved, [feed, []])).toEqual([]);
  });

  test('a meeting that moved before both had seen it becomes one when the feed catches up', () => {
    const apart = [
      [feed, [inFeed('10:00')]],
      [tab, [review('11:00')]],
    ];
    expect(timesAfter(...apart, [feed, [inFeed('11:00')]], [tab, [review('12:00')]])).toEqual(['12:00']);
    expect(timesAfter(...apart, [tab, [review('12:00')]], [feed, [inFeed('11:00')]])).toEqual(['12:00']);
  });

  test('silence from a source that never knew the meeting drops nothing', () => {
    expect(timesAfter([tab, [review('10:00')]], [feed, []], [hiddenTab, []])).toEqual(['10:00']);
    expect(timesAfter([feed, [inFeed('10:00')]], [tab, []])).toEqual(['10:00']);
    expect(timesAfter([otherTab, []], [tab, [review('10:00')]], [otherTab, []])).toEqual(['10:00']);
  });

  test('a tab opened in the background is accepted once it is looked at', () => {
    expect(timesAfter([tab, [review('10:00')]], [hiddenTab, [review('11:00')]], [otherTab, [review('11:00')]])).toEqual(
      ['11:00'],
    );
  });

  test('removing a calendar removes the meetings that only it knew', () => {
    const agenda = agendaAfter([feed, [inFeed('10:00'), meeting('15:00')]], [tab, [review('10:00')]]);
    const rest = withoutCalendars(agenda, (calendar) => calendar === 'feed');
    expect(meetingsOf(rest, NOW).map(({ start }) => start)).toEqual([review('10:00').start]);
  });
});

describe('a page that cannot say that a day is drawn whole', () => {
  const drawn = (extra, layout = 'week') => ({ covered: [], shown: { days: TODAY, layout }, settled: true, ...extra });
  const stateAfter = (...readings) =>
    meetingsOf(agendaAfter([tab, [review('10:00')], drawn({ settled: false })], ...readings), NOW).map(
      ({ mayBeGone }) => (mayBeGone ? 'unsure' : 'sure'),
    );

  test.each([
    ['a visible tab stops drawing it', [[tab, [], drawn()]], []],
    ['the tab is still drawing', [[tab, [], drawn({ settled: false })]], ['sure']],
    ['the tab shows other days', [[tab, [], drawn({ shown: { days: [], layout: 'week' } })]], ['sure']],
    ['the tab shows other hours', [[tab, [], drawn({}, 'scrolled')]], ['unsure']],
    ['the tab is hidden', [[{ ...tab, trust: TRUST.backgroundTab }, [], drawn()]], ['unsure']],
    ['a new load lacks it', [[otherTab, [], drawn()]], ['unsure']],
    ['another account lacks it', [[{ ...otherTab, calendar: 'other' }, [], drawn()]], ['sure']],
    [
      'it is drawn again',
      [
        [otherTab, [], drawn()],
        [otherTab, [review('10:00')], drawn()],
      ],
      ['sure'],
    ],
    [
      'the hidden tab is then looked at',
      [
        [{ ...tab, trust: TRUST.backgroundTab }, [], drawn()],
        [tab, [], drawn()],
      ],
      [],
    ],
  ])('when %s', (_, readings, expected) => expect(stateAfter(...readings)).toEqual(expected));
});

test('a feed is still heard after any number of page loads', () => {
  const loads = Array.from({ length: 40 }, (_, n) => [{ ...tab, id: `load ${n}` }, []]);
  expect(timesAfter([feed, [inFeed('10:00')]], ...loads, [feed, []])).toEqual([]);
});

test('a feed read by a wrong clock does not erase a page’s meetings', () => {
  const empty = { meetings: [], covered: [], problems: [] };
  const agenda = withReading(agendaAfter([tab, [review('10:00')]]), empty, feed, NOW + 30 * DAY);
  expect(meetingsOf(agenda, NOW)).toHaveLength(1);
  expect(withReading(agenda, empty, tab, NOW + 30 * DAY).entries).toEqual([]);
});
