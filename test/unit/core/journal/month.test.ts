import { expect, test } from 'vitest';
import { monthFrom } from '../../../../core/journal/month.js';
import { startOfMonth } from '../../../../core/journal/periods.js';
import { abandoned, entry } from '../../../support/journal-entries.js';

test('only counted meetings of this month are warmed up before or kept, and each once', () => {
  const at = (time) => `2026-10-13T${time}:00.000Z`;
  const lastMonth = '2026-10-01T02:00:00.000Z';
  const now = Date.parse(at('18:00'));
  const records = {
    meetings: [lastMonth, at('10:00'), at('11:00'), at('12:00')].map((start) => ({ start })),
    entries: [
      ...[at('10:00'), at('10:00'), at('15:00'), lastMonth].map((meetingStart) => entry({ meetingStart })),
      { ...abandoned('QUESTION_1'), meetingStart: at('11:00') },
      entry({ startedAt: at('11:56') }),
    ],
    reflections: [at('10:00'), at('10:00'), at('15:00')].map((meetingStart) => ({ answer: 'kept', meetingStart })),
  };
  const month = monthFrom(records, startOfMonth(now, 'America/New_York'), now);
  expect(month).toEqual({ warmUps: 5, meetings: 3, warmedUp: 2, kept: 1, partly: 0 });
});
