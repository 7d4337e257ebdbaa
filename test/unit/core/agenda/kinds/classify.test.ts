import { describe, expect, test } from 'vitest';
import { holdsBackNudges } from '../../../../../core/agenda/timing.js';
import { withCorrection } from '../../../../../core/agenda/kinds/corrections.js';
import { fingerprint } from '../../../../../core/fingerprint.js';
import { verdictOf } from './labelled.js';

const kindOf = (...given: Parameters<typeof verdictOf>) => verdictOf(...given).kind;
const invited = (who, more = {}) => ({ invitation: { invited: who, ...more } });

test.each(
  Object.entries({
    client: [
      '',
      'Sandra Block',
      'Huddleston review',
      'Travel insurance review',
      'Tax prep review with Linda Voss',
      'Harlow review + notes',
      'Following up with Ines',
      'Harlow review w/ associate',
      'Finalize the plan with Linda',
      'Interview with Mrs Okoro',
      'Urgent call',
      'Bishop',
      'Popes',
      'Lunch DUPONT',
      'Coffee - bob',
      'Precision Tools',
      'To be confirmed',
      'Rollover',
      'Weaver boat',
      'Plum review',
      'Schwab paperwork - Lorraine',
      'Call Walt re physio',
      'Walt Green - payroll',
    ],
    call: ['Daily Stand-Up', 'Q4 All-Hands', 'Kim 1:1', 'Medicare course', 'Call with Schwab', 'REUNION D’EQUIPE'],
    travel: [
      'Drive to Harlow annual review',
      'Hold: flight to Leeds',
      '✈️ BOS',
      'To Leeds',
      'York -> Leeds',
      'BA 117 LHR-JFK',
      'Leave for Harlow review',
    ],
    own: [
      ' lunch 🥪',
      'Block',
      'Prep: Harlow annual review',
      'Harlow review prep',
      'Harlow (prep)',
      'Free',
      'Beneficiary spreadsheet',
      'Following: Harlow review',
    ],
  }).flatMap(([kind, titles]) => titles.map((title) => [title, kind])),
)('"%s" is %s', (title, kind) => expect(kindOf(title)).toBe(kind));

test.each([
  ['Lunch', invited('outsider'), 'client'],
  ['Investment committee', invited('outsider'), 'client'],
  ['Lunch with our wholesaler', invited('outsider'), 'call'],
  ['Lunch w/ Brad (Northpeak Funds)', invited('outsider'), 'call'],
  ['Coffee with Tess - Ridgeline Asset Management', invited('outsider'), 'call'],
  ['Oakmere ETFs: Jon', {}, 'call'],
  ['Harlow Funds Review', {}, 'client'],
  ['Review funds w/ Dana Harlow', invited('outsider'), 'client'],
  ['Harlow - college funds', {}, 'client'],
  ['Sandra Block', invited('colleague'), 'client'],
  ['Schwab paperwork', invited('individual'), 'client'],
  ['Interview: Cy Webb', invited('individual'), 'call'],
  ['Jake Orr', invited('provider'), 'call'],
  ['Jake Orr rollover', invited('provider'), 'client'],
  ['Harlow', invited('by-colleague'), 'client'],
  ['Harlow review', invited('team'), 'client'],
  ['Printer contract trouble', invited('by-colleague'), 'call'],
  ['Catch up with Raj', invited('colleague', { colleaguesInTitle: 1 }), 'call'],
  ['Selling business', {}, 'client'],
  ['Replace batteries', { private: true }, 'own'],
  ['Replace batteries', invited('colleague'), 'call'],
  ['Replace batteries', invited('outsider'), 'client'],
  ['Replace batteries', { joinUrl: 'https://zoom.example/j/1' }, 'client'],
  ['Retirement review', invited('colleague'), 'client'],
  ['Retirement review', invited('team'), 'call'],
  ['Green folder thing', invited('by-colleague'), 'call'],
  ['Green paperwork', invited('by-colleague'), 'client'],
  ['Debrief', invited('colleague'), 'call'],
  ['Northpeak strategy', invited('provider', { colleaguesInTitle: 1 }), 'call'],
  ['Quarterly planning', { free: true }, 'own'],
  ['Q4 planning', invited('colleague'), 'call'],
  ["Harlow (conf'd)", invited('by-colleague'), 'client'],
  ['Hold', { invitation: { category: 'client' } }, 'client'],
  ['Dinner with Sam', { private: true }, 'own'],
  ['Dr. Anand', { private: true }, 'client'],
  ['Dr. Anand', { private: true, invitation: { personalPlace: true } }, 'own'],
  ['Harlow review', { minutes: 720 }, 'own'],
  ['Harlow review', { minutes: 719, free: true }, 'client'],
  ['Suivi : Morel', {}, 'client'],
  ['Suivi : Morel', { free: true }, 'own'],
])('"%s" with %j is %s', (title, facts, kind) => expect(kindOf(title, facts)).toBe(kind));

describe('word lists', () => {
  test('words to include win, and can be required', () => {
    expect(kindOf('Client huddle', {}, { includeWords: ['client'], excludeWords: ['huddle'] })).toBe('client');
    expect(kindOf('Budget', {}, { includeWords: ['client'], onlyIncluded: true })).toBe('call');
    expect(kindOf('Budget', {}, { includeWords: [' '], onlyIncluded: true })).toBe('client');
  });

  test('words are matched as text, in any script', () => {
    expect(kindOf('週次定例会議', {}, { excludeWords: ['定例'] })).toBe('call');
    expect(kindOf('Review', {}, { excludeWords: ['.*', '('] })).toBe('client');
  });

  test('an exclusion says only that it is no client', () => {
    expect(kindOf('Drive to Leeds', {}, { excludeWords: ['leeds'] })).toBe('travel');
    expect(kindOf('Lunch', invited('outsider'), { excludeTitles: ['lunch'] })).toBe('own');
  });
});

describe('corrections', () => {
  const harlow = { title: 'Harlow', series: ['on the page', 'in the feed'] };
  const verdict = (marks, { title, series } = harlow) => verdictOf(title, { series }, {}, marks);

  test('a released mark covers its series, whichever calendar names it', () => {
    const marked = verdict([fingerprint('series in the feed')]);
    expect(marked).toMatchObject({ kind: 'call', corrected: 'series' });
  });

  test('one of a title covers other series', () => {
    const marks = withCorrection([], { title: 'Gym', series: ['a'] }, { isClientMeeting: true, scope: 'title' });
    expect(verdict(marks, { title: ' GYM', series: ['b'] })).toMatchObject({ kind: 'client', corrected: 'title' });
  });

  test('the latest takes effect whatever came before, and can be taken away', () => {
    const all = ['series', 'title'].flatMap((scope) =>
      [true, false].map((isClientMeeting) => ({ scope, isClientMeeting })),
    );
    for (const said of all.flatMap((a) => all.flatMap((b) => all.map((c) => [a, b, c])))) {
      const marks = said.reduce((sofar, correction) => withCorrection(sofar, harlow, correction), []);
      const { scope, isClientMeeting } = said[2];
      expect(verdict(marks)).toMatchObject({ kind: isClientMeeting ? 'client' : 'call', corrected: scope });
      expect(verdict(withCorrection(marks, harlow, { scope, isClientMeeting: null })).corrected).not.toBe(scope);
    }
  });
});

test('an unsure event holds back a nudge only if it is a meeting either way', () => {
  const [withCall, alone] = [
    verdictOf('Harlow - college funds', invited('provider', { colleaguesInTitle: 1 })),
    verdictOf('Guild lunch'),
  ];
  expect([withCall, alone].map(({ unsure }) => unsure)).toEqual([true, true]);
  expect([withCall, alone].map(holdsBackNudges)).toEqual([true, false]);
});
