import { describe, expect, test } from 'vitest';
import { recalled } from '../../../../components/extension/habit/recalled-intention.js';
import { intentionFor, meetingsToSetAhead, nextReflection, withIntention } from '../../../../core/habit/intentions.js';
import { objectionTo } from '../../../../core/habit/objection.js';
import { countRun, nextOffer } from '../../../../core/habit/offers.js';
import { DEFAULT_SETTINGS } from '../../../../core/settings/settings.js';
import { DAY, toIso } from '../../../../core/time.js';
import { at, meeting } from '../../../support/meetings.js';

const now = at('08:55');
const today = (...meetings) => ({ meetings, now, timeZone: 'UTC' });
const carry = (one, text = 'to slow down', all = []) =>
  withIntention(all, { meetingId: one.id, text, runId: 'run' }, today(one));
const [first, second, third] = ['09:00', '09:30', '10:05'].map((time) => meeting(time));

describe('an intention', () => {
  test('follows its meeting’s move, and does not pass to the one that takes its place', () => {
    const all = carry(first);
    expect(intentionFor(all, meeting('14:00', { id: first.id }), now).text).toBe('to slow down');
    expect(intentionFor(all, meeting('09:00', { id: 'another' }), now)).toBeUndefined();
  });

  test('set for a remembered time, stays once the calendar is read', () => {
    const all = carry(meeting('09:00', { id: 'remembered', remembered: true }));
    expect(intentionFor(all, first, now).text).toBe('to slow down');
  });

  test('takes the place of the one before', () => {
    expect(carry(first, 'to listen', carry(first)).map(({ text }) => text)).toEqual(['to listen']);
  });

  test('is not kept for a practice, or for tomorrow', () => {
    expect(carry({ ...first, practice: true })).toEqual([]);
    expect(carry({ ...first, start: toIso(at('09:00') + DAY) })).toEqual([]);
  });

  test('is asked about from the meeting’s end until midnight', () => {
    const askedAt = (instant) => nextReflection(carry(first), [first], instant)?.meeting;
    const instants = [at('09:29'), at('09:30'), at('23:59'), at('00:00') + DAY];
    expect(instants.map(askedAt)).toEqual([undefined, first, first, undefined]);
  });

  test('can be set ahead for those that follow with no break and have none', () => {
    const day = today(first, second, third, meeting('11:00'));
    expect(meetingsToSetAhead([], first, day)).toEqual([second, third]);
    expect(meetingsToSetAhead(carry(second), first, day)).toEqual([third]);
  });
});

test.each([
  ['to slow down', 'You meant to slow down'],
  ['I want to watch my pace.', 'Your intention: I want to watch my pace'],
  ['I won’t interrupt', 'You meant not to interrupt'],
  ['Patience', 'Your intention: Patience'],
])('“%s” is recalled as “%s”', (text, sentence) => {
  const { lead, words } = recalled(text);
  expect(`${lead} ${words}`).toBe(sentence);
});

test('words set ahead meet the crisis check and the firm’s refusals', async () => {
  const rules = [{ name: 'No promises', phrases: ['guarantee'], effect: 'refuse', message: 'Not here.' }];
  expect(await objectionTo(['to listen', 'I want to kill myself'], undefined, 'en')).toContain('988');
  expect(await objectionTo(['to guarantee a return'], { rules }, 'en')).toBe('Not here.');
  expect(await objectionTo(['to listen'], { rules }, 'en')).toBeUndefined();
});

test.each([
  ['fr', 'je veux me tuer', /^Arrêtons-nous ici.+APPELLE/s],
  ['es', 'me quiero morir', /^(?!.*Lifeline).+AYUDA/s],
  ['en', 'je veux me tuer', /Lifeline.+APPELLE/s],
])('on a screen in %s, %j set ahead gets help that suits both', async (language, text, expected) => {
  expect(await objectionTo([text], undefined, language)).toMatch(expected);
});

test.each([
  [{}, {}, 'carry brief carry quick brief carry quick brief carry quick'],
  [{ carryIntention: true }, { chosen: ['pace'] }, '- - - - - - - - - -'],
  [{ pace: 'brief', carryIntention: true }, { chosen: ['pace'] }, '- - - quick - - quick - - quick'],
  [{ pace: 'brief' }, { declinedOffers: ['carry', 'quick'] }, '- - - - - - - - - -'],
  [{}, { declinedOffers: ['brief'] }, 'carry - carry - - carry - - carry -'],
  [{ pace: 'brief' }, { locked: ['carryIntention', 'pace'] }, '- - - - - - - - - -'],
])('with %j and %j ten closings offer: %s', (settings, answers, expected) => {
  const history = { chosen: [], locked: [], declinedOffers: [], ...answers };
  const offers = [];
  for (let completedRuns = 0; offers.length < 10; completedRuns = countRun(completedRuns)) {
    offers.push(nextOffer({ ...DEFAULT_SETTINGS, ...settings }, { ...history, completedRuns }) ?? '-');
  }
  expect(offers.join(' ')).toBe(expected);
});
