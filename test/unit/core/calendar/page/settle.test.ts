import { describe, expect, it } from 'vitest';
import { settle } from '../../../../../core/calendar/page/settle.js';
import { GOOGLE_URL, googlePage, OUTLOOK_URL, outlookPage } from '../../../../support/calendar-markup.js';
import { at, days, NEW_YORK, NOW, read } from './read.js';

const monday = { id: 'monday', title: 'Ito', ...at(12, 9) };
const review = { id: 'review', title: 'Harlow review', ...at(14, 10) };
const NEXT_WEEK = at(20, 9).start;

/** What a tab's last settled reading says of the review, which its first one drew. */
function fateOfReview(write, url, view, steps) {
  let drawn;
  const readings = steps.map(({ hasDialog = false, isReload = false, ...options }) => {
    const page = read(write({ zone: NEW_YORK, date: monday.start, ...view, ...options }), options.url ?? url);
    const settling = settle(page, isReload ? undefined : drawn, hasDialog);
    drawn = settling.drawn;
    return settling.reading;
  });
  const [first, last] = [readings[0], readings.at(-1)];
  const draws = ({ meetings }) => meetings.some(({ title }) => title === review.title);
  expect(draws(first)).toBe(true);
  if (draws(last)) return 'drawn';
  if (!last.shown.days.some(({ from, to }) => from <= review.start && review.start < to)) return 'out of view';
  return last.shown.layout === first.shown.layout ? 'gone' : 'unsure';
}

describe.each([
  ['Google’s week', googlePage, GOOGLE_URL, {}],
  ['Google’s month', googlePage, GOOGLE_URL, { view: 'month' }],
  ['Google’s schedule', googlePage, GOOGLE_URL, { view: 'schedule' }],
  ['Outlook’s week', outlookPage, OUTLOOK_URL, {}],
  ['Outlook’s week with undated columns', outlookPage, OUTLOOK_URL, { undated: true }],
  ['Outlook’s month', outlookPage, OUTLOOK_URL, { view: 'month' }],
])('in %s, a meeting', (_, write, url, view) => {
  const fate = (...steps) => fateOfReview(write, url, view, steps);
  const both = { meetings: [monday, review] };

  it('is gone when it was the last of its day, or of the view', () => {
    expect(fate(both, { meetings: [monday] })).toBe('gone');
    expect(fate({ meetings: [review] }, { meetings: [] })).toBe('gone');
  });

  it('is gone when deleted from a dialog, once that has closed', () => {
    const steps = [both, { ...both, hasDialog: true }, { meetings: [monday], hasDialog: true }];
    expect(fate(...steps)).toBe('unsure');
    expect(fate(...steps, { meetings: [monday] })).toBe('gone');
  });

  it('is not gone from the empty grid of a reload, or behind an editor', () => {
    expect(fate(both, { meetings: [], isReload: true })).not.toBe('gone');
    expect(fate(both, { meetings: [], hasDialog: true })).toBe('unsure');
  });

  it('is not gone on moving to other days, nor on coming back before the events do', () => {
    const later = { meetings: [{ ...monday, ...at(60, 9) }], date: at(60, 9).start };
    expect(fate(both, later)).toBe('out of view');
    expect(fate(both, later, { meetings: [] })).not.toBe('gone');
  });

  it('is not gone when its calendar is unticked, or its label cannot be read', () => {
    expect(fate({ ...both, calendars: { Dana: true } }, { meetings: [], calendars: { Dana: false } })).not.toBe('gone');
    expect(fate(both, { meetings: [monday, { ...review, label: 'Saving at 9:00' }] })).not.toBe('gone');
  });
});

it.each([
  ['Google', googlePage, GOOGLE_URL],
  ['Outlook', outlookPage, OUTLOOK_URL],
])('%s: a meeting that slips behind "1 more" is not gone, while one deleted in another week is', (_, write, url) => {
  const fate = (...lists) =>
    fateOfReview(
      write,
      url,
      { view: 'month', perDay: 1 },
      lists.map((meetings) => ({ meetings })),
    );
  const other = (day, hour) => ({ id: `${day} ${hour}`, title: 'Okafor', ...at(day, hour) });
  expect(fate([review], [other(14, 8), review])).toBe('out of view');
  expect(fate([review, other(14, 12)], [other(14, 8), review])).toBe('out of view');
  expect(fate([review, other(21, 8), other(21, 9)], [other(21, 8), other(21, 9)])).toBe('gone');
});

it('does not take an empty next week for a deletion', () => {
  const steps = [{ meetings: [review] }, { meetings: [], date: NEXT_WEEK, url: `${GOOGLE_URL}/agenda/2026/10/20` }];
  expect(fateOfReview(googlePage, GOOGLE_URL, { view: 'schedule' }, steps)).toBe('out of view');
  steps[1].url = OUTLOOK_URL;
  expect(fateOfReview(outlookPage, OUTLOOK_URL, { undated: true }, steps)).toBe('out of view');
});

it('gives the days on screen, drawn whole or not', () => {
  const options = { meetings: [review], zone: NEW_YORK, date: NOW };
  expect(read(outlookPage(options), OUTLOOK_URL)).toMatchObject({ covered: [], shown: { days: [days(11, 18)] } });
  expect(read(outlookPage({ ...options, undated: true }), OUTLOOK_URL).shown.days).toEqual([days(12, 17)]);
  expect(read(googlePage({ ...options, view: 'schedule' }), `${GOOGLE_URL}/agenda`).shown.days).toEqual([days(13, 15)]);
});

it('waits a second, or five for a view with no events', () => {
  const wait = (meetings) =>
    settle(read(outlookPage({ meetings, zone: NEW_YORK, date: NOW }), OUTLOOK_URL), undefined, false).wait;
  expect([wait([review]), wait([])]).toEqual([1000, 5000]);
});
