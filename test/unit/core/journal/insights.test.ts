import { expect, test } from 'vitest';
import { insightsFrom } from '../../../../core/journal/insights.js';
import {
  intentionKey,
  keptIntentions,
  recentIntentions,
  recurringIntentions,
} from '../../../../core/journal/intentions.js';
import { weekOf } from '../../../../core/journal/periods.js';
import { abandoned, entry, intending } from '../../../support/journal-entries.js';

const insightsOf = (entries) => insightsFrom(entries, Date.parse('2026-10-14'), 'UTC');

test('insights count those begun apart from those left at the welcome', () => {
  const thisWeek = [
    entry({ durationMs: 50_000 }),
    entry({ durationMs: 171_000, branch: 'breath_yes', didBreathe: true }),
    abandoned('WELCOME'),
    abandoned('QUESTION_2'),
    abandoned('BREATHING_EXERCISE'),
    entry({ status: 'declined' }),
  ];
  const earlier = [entry({ durationMs: 89_000, branch: 'breath_yes', startedAt: '2026-09-30T09:00:00.000Z' })];
  const insights = insightsOf([...earlier, ...thisWeek]);
  expect(insights).toMatchObject({
    leftAtWelcome: 1,
    declined: 1,
    begun: 5,
    completed: 3,
    breathing: { breathed: 1, skipped: 1, without: 1 },
    medianMs: 89_000,
    byMinute: [1, 1, 1, 0, 0],
    weeks: [
      { week: '2026-09-28', completed: 1 },
      { week: '2026-10-05', completed: 0 },
      { week: '2026-10-12', completed: 2 },
    ],
  });
  expect(insights.left.map(({ count }) => count)).toEqual([0, 1, 0, 0, 1]);
});

test.each([
  [[58_000, 12_000], 35_000, [2, 0, 0, 0, 0]],
  [[59_999], 59_000, [1, 0, 0, 0, 0]],
  [[60_000, 119_900, 239_000, 240_000], 179_000, [0, 2, 0, 1, 1]],
  [[1_800_000], 1_800_000, [0, 0, 0, 0, 1]],
])('runs of %j ms have a true median, and are charted where they belong', (durations, medianMs, byMinute) => {
  const runs = durations.map((durationMs) => entry({ durationMs }));
  expect(insightsOf(runs)).toMatchObject({ medianMs, byMinute });
});

test('an empty journal has no typical duration', () => {
  expect(insightsOf([])).toMatchObject({ begun: 0, medianMs: undefined });
});

test('weeks begin on the local Monday', () => {
  const instant = Date.parse('2026-10-12T02:00Z');
  expect([weekOf(instant, 'UTC'), weekOf(instant, 'America/New_York')]).toEqual(['2026-10-12', '2026-10-05']);
});

test('an intention is the same however it was led in, and comes back once as a hint', () => {
  const typed = ['To slow down.', 'I want to  slow down', 'x'.repeat(200), 'to listen', 'patience', 'to ask'];
  expect(typed.slice(0, 2).map((text) => intentionKey(text))).toEqual(['slow down', 'slow down']);
  expect(recentIntentions([entry(), ...typed.map(intending)])).toEqual([
    'To slow down.',
    'to listen',
    'patience',
    'to ask',
  ]);
});

test('words of crisis that an older journal holds are no hint', () => {
  expect(recentIntentions(['I want to kill myself', 'to listen'].map(intending))).toEqual(['to listen']);
});

test('at every pace the figures add up, and a breath that was skipped is no warm-up', () => {
  const breath = { pace: 'breath', branch: 'breath_yes', durationMs: 19_000 };
  const runs = [entry(), entry({ pace: 'brief' }), entry({ pace: 'quick' }), entry({ ...breath, didBreathe: true })];
  const insights = insightsOf([...runs, entry(breath), { ...abandoned('BREATHING_EXERCISE'), pace: 'breath' }]);
  expect(insights).toMatchObject({ begun: 6, completed: 4, byMinute: [1, 3, 0, 0, 0], weeks: [{ completed: 4 }] });
  expect(insights.breathing).toEqual({ breathed: 1, skipped: 0, without: 3 });
  expect(insights.left.map(({ count }) => count)).toEqual([0, 0, 0, 0, 2]);
});

test('intentions are ranked by how often they were set, and kept', () => {
  const typed = ['to ask', 'to slow down', 'Slow down.'];
  const kept = [...typed, undefined].map((intention) => ({ answer: 'kept', intention }));
  expect(recurringIntentions(typed.map(intending))).toEqual([{ text: 'to slow down', count: 2 }]);
  expect(keptIntentions([...kept, { answer: 'partly', intention: 'to ask' }])).toEqual([
    { text: 'to slow down', count: 2 },
    { text: 'to ask', count: 1 },
  ]);
});

test('words of crisis are never ranked', () => {
  const typed = ['I want to kill myself', 'I want to kill myself', 'to listen', 'to listen'];
  expect(recurringIntentions(typed.map(intending))).toEqual([{ text: 'to listen', count: 2 }]);
  expect(keptIntentions([{ answer: 'kept', intention: typed[0] }])).toEqual([]);
});
