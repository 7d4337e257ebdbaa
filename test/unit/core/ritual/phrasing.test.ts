import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clientValues, weave } from '../../../../core/ritual/lines.js';
import { phraseNaturally } from '../../../../core/ritual/phrasing/index.js';
import { phraseAfterYouMeant } from '../../../../core/ritual/phrasing/intention.js';
import { defaultScript as script } from '../../../../core/ritual/script.js';

// Model-written answers; the names are fictional. "typed => shown", or only "typed" for one that fits as it is.
const FITTED = {
  meetingType: `
    Annual review => an annual review
    It’s a difficult conversation. => a difficult conversation
    RMD review => an RMD review
    HSA discussion => an HSA discussion
    UTMA review => a UTMA review
    SEP IRA review => a SEP IRA review
    401(k) rollover => a 401(k) rollover
    11am call => an 11am call
    1:1 => a 1:1
    Q&A => a Q&A
    Roth conversion => a Roth conversion
    Zoom call => a Zoom call
    hour-long review => an hour-long review
    One-on-one => a one-on-one
    usual check-in => a usual check-in
    Quick check in => a quick check in
    ANNUAL REVIEW => an annual review
    End of year review => an end of year review
    Strategy Session With Dana => a strategy session with Dana
    visit with Mrs. Roth => a visit with Mrs. Roth
    I'm heading into a discovery call => a discovery call
    I'm meeting with the Smiths => a meeting with the Smiths
    a annual review => an annual review
    "annual review" => an annual review
    tough one => a tough one
    his wife's estate review
    a fraught conversation about fees`,
  intention: `
    I want to slow down => to slow down
    To listen more than I speak. => to listen more than I speak
    I’m going to keep my cool => to keep my cool
    I'll pause before I answer => to pause before I answer
    I don't want to rush => not to rush
    My intention is to stay curious => to stay curious
    Be Present => be present
    Explain the RMD simply => explain the RMD simply
    To let Dana finish => to let Dana finish
    to be myself
    to admit when I'm wrong`,
  clientFeeling: `
    I want her to feel safe and understood. => safe and understood
    I want Dana and Lee to feel reassured => reassured
    I want them to be calm => calm
    I want him to leave feeling hopeful => hopeful
    They should feel in control => in control
    Make them feel heard => heard
    Heard, Understood => heard, understood
    Unburdened! => unburdened
    Clear about the RMD => clear about the RMD
    cared for and valued
    calm and OK
    in control of their money
    like they matter
    that they're in good hands`,
};

const QUOTED = {
  meetingType: `
    prospect
    We're going over the estate plan
    Probably a hard conversation about spending
    not a review, more of a catch-up
    her husband just died
    they're going to fire me
    Harlow review
    Eleanor Voss - next steps
    Call with my biggest client
    the client hates this review
    a call about why the account is down
    It's difficult
    SERP review
    une conversation
    a la conversation
    consultation avec Marc
    年度回顾`,
  intention: `
    I want to kill myself
    Trust me
    Less talking
    I will listen and I will not interrupt
    Grace needs room to talk
    Listen. Then talk
    What should I say?
    I want to
    Je veux me calmer`,
  clientFeeling: `
    He can afford to retire
    that we have a plan
    Like I listened
    I don't want them to feel rushed
    I want them to be on time
    I want to feel calm
    I don't know
    qu'il se sente écouté
    content de la rencontre
    😊`,
};

const ANSWERS = { meetingType: 'a review', intention: 'to listen', clientFeeling: 'heard' };
const phrase = (slot, text) => phraseNaturally({ ...ANSWERS, [slot]: text })[slot];
const rowsOf = (list) => list.trim().split(/\n\s*/);
const closing = (changes) =>
  weave(script.closingB, phraseNaturally({ ...ANSWERS, ...changes }), clientValues(script)).join('');

describe.each(['meetingType', 'intention', 'clientFeeling'])('natural phrasing of %s', (slot) => {
  const fitted = rowsOf(FITTED[slot]).map((row) => row.split(' => '));

  it.each(fitted)('fits %s', (typed, shown = typed) => expect(phrase(slot, typed)).toBe(shown));

  it.each(rowsOf(QUOTED[slot]))('quotes %s', (typed) => expect(phrase(slot, typed)).toContain(`“${typed}”`));

  it('never empties an answer, or brings in a "you"', () => {
    const word = fc.constantFrom(...`${FITTED[slot]} ${QUOTED[slot]} . !`.trim().split(/\s+/));
    const answer = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
    const ownWords = (text) => phrase(slot, text).replace(/^.*\(“|^“|”\)?$/g, '');
    fc.assert(
      fc.property(answer, (text) => ownWords(text) !== '' && !/\byou/i.test(ownWords(text))),
      { seed: 1, numRuns: 1000 },
    );
  });
});

it('makes a whole sentence of three answers that do not fit', () => {
  expect(
    closing({ meetingType: 'her husband just died.', intention: 'What now?', clientFeeling: 'He said "fine"' }),
  ).toBe(
    "You're heading into your meeting (“her husband just died”) with a clear intention: “What now?” Hold onto that. " +
      'Let it shape the way you listen, the questions you ask, and the space you create for your client to feel ' +
      'the way you hope (“He said ‘fine’”).',
  );
});

it('closes the quotation of a long answer', () => {
  expect(closing({ clientFeeling: 'on and '.repeat(100) })).toMatch(/…”\)\.$/);
});

it('trusts a firm’s own hints, and leaves a script in another language alone', () => {
  const answers = { ...ANSWERS, meetingType: 'a Clarity Day' };
  const hints = { ...script.hints, meetingType: [{ label: 'Clarity Day', answer: 'a Clarity Day' }] };
  expect(phraseNaturally(answers, { ...script, hints })).toEqual(answers);
  expect(phraseNaturally(answers, { ...script, language: 'fr-CA' })).toEqual(answers);
});

it.each([
  ['I want to slow down', 'to slow down'],
  ['to be myself', undefined],
  ['Patience', undefined],
])('after "You meant", %j is %j', (typed, phrased) => expect(phraseAfterYouMeant(typed)).toBe(phrased));
