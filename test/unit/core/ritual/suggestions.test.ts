import { expect, it } from 'vitest';
import { phraseNaturally } from '../../../../core/ritual/phrasing/index.js';
import { defaultScript as script } from '../../../../core/ritual/script.js';
import { hintsForMeeting } from '../../../../core/ritual/suggestions.js';

it.each([
  ['a first meeting', 'to be curious'],
  ['Harlow annual review', 'to listen with fresh ears'],
  ['first quarter review', 'to listen with fresh ears'],
  ['a difficult conversation', 'to stay steady'],
  ['first review since her husband died', 'to stay steady'],
  ['a planning session', 'to keep it simple'],
  ['tax call', 'to keep it simple'],
  ['lunch', 'to listen more than I speak'],
])('for %j, the first intention is %j', (meetingType, label) => {
  expect(hintsForMeeting(meetingType, script).intention[0]).toEqual({ label });
});

it('keeps the hints that a firm wrote, question by question', () => {
  const intention = [{ label: 'to serve' }];
  const hints = hintsForMeeting('a first meeting', {
    ...script,
    hints: { ...script.hints, intention },
    firmHints: ['intention'],
  });
  expect(hints.intention).toEqual(intention);
  expect(hints.clientFeeling[0]).toEqual({ label: 'welcome' });
});

it.each(script.hints.meetingType)('offers for $label only what fits the closing as it is', ({ answer }) => {
  const { intention, clientFeeling } = hintsForMeeting(answer, script);
  for (const [index, { label }] of clientFeeling.entries()) {
    const answers = { meetingType: answer, intention: intention.at(index - 1).label, clientFeeling: label };
    expect(phraseNaturally(answers)).toEqual(answers);
  }
});
