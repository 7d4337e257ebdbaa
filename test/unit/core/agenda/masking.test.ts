import * as v from 'valibot';
import { expect, test } from 'vitest';
import { choiceOnJoining, isMasked, maskingEvents, offersHiding } from '../../../../core/agenda/masking.js';
import { rememberedMeetings, RememberedTimeSchema, timesToSave } from '../../../../core/agenda/remembered.js';
import { at, meeting } from '../../../support/meetings.js';

const review = meeting('10:00');
const maskedAt = (meetings, choice, times) => times.map((time) => isMasked(meetings, choice, at(time)));

test.each([
  ['a client meeting', {}, true],
  ['a call', { kind: 'call' }, true],
  ['own time with a join link', { kind: 'own', joinUrl: 'https://zoom.us/j/1' }, true],
  ['own time with guests', { kind: 'own', invitation: { invited: 'colleague' } }, true],
  ['own time alone', { kind: 'own', invitation: { category: 'own' } }, false],
  ['a practice', { practice: true }, false],
])('%s', (_, facts, masks) => {
  const [event, now] = [meeting('10:00', facts), at('10:10')];
  expect(isMasked([event], {}, now)).toBe(masks);

  // After a restart only the stored time is left, and an event of the advisor's own may have the same one.
  const times = timesToSave(
    { saved: [], unreplaced: [] },
    [event, meeting('10:00', { id: 'alone', kind: 'own' })],
    now,
  );
  const stored = v.parse(v.array(RememberedTimeSchema), JSON.parse(JSON.stringify(times)));
  expect(isMasked(rememberedMeetings(stored, [], now), {}, now)).toBe(masks);
});

test('masks from two minutes before the start until an hour after the end', () => {
  expect(maskedAt([review], {}, ['09:57', '09:58', '10:41', '11:29', '11:30'])).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
});

test('showing holds until the next such event, or until this one is moved', () => {
  const day = [review, meeting('11:00')];
  const choice = { shownDuring: maskingEvents(day, at('10:05')) };
  expect(maskedAt(day, choice, ['10:05', '10:57', '10:58'])).toEqual([false, false, true]);
  expect(isMasked([meeting('10:20', { id: review.id })], choice, at('10:20'))).toBe(true);
});

test('hiding by hand holds until the titles are shown, and a join does not shorten it', () => {
  const hidden = { hiddenAt: at('08:00') };
  expect(isMasked([], hidden, at('17:00'))).toBe(true);
  expect(isMasked([], choiceOnJoining(review, hidden, at('09:50')), at('17:00'))).toBe(true);
});

test('joining masks at once, however early, until an hour after the end', () => {
  const choice = choiceOnJoining(review, {}, at('09:46'));
  expect(maskedAt([review], choice, ['09:46', '11:29', '11:30'])).toEqual([true, true, false]);
});

test('titles that are shown with no meeting near can be hidden again for a few minutes', () => {
  const choice = { shownAt: at('06:00'), shownDuring: [] };
  expect(['06:04', '06:05'].map((time) => offersHiding([review], choice, at(time)))).toEqual([true, false]);
});
