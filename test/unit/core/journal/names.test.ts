import { expect, test } from 'vitest';
import { holdsName, nameWords, personKey } from '../../../../core/journal/names.js';

test.each([
  ['Priya Raman', ['priya  raman ', 'Raman, Priya', 'RAMAN,PRIYA', 'raman, priya', 'Priya Raman, CFP']],
  ['José McDonald', ['JOSE MCDONALD', 'McDonald, José', 'MCDONALD, JOSÉ']],
  ['Tk Quennell', ['Quennell, Tk', 'QUENNELL, TK']],
])('%s is one person however written', (name, others) => {
  expect(others.map(personKey)).toEqual(others.map(() => personKey(name)));
});

test('two people are not one for having the same words', () => {
  expect(personKey('James Martin')).not.toBe(personKey('Martin James'));
});

const names = nameWords([{ title: 'Lindqvist review: listen in', suggestedClient: 'Mr and Mrs Plum' }], '王伟');

test.each([
  'let plum talk',
  'reassure the lindqvists',
  'ask about Quennell’s son',
  'Thank Bill',
  'let Mr Read talk',
  'Hope needs time',
  'THANK QUENNELL',
  'let sarah finish',
  '听王伟说',
])('%j holds a name', (intention) => expect(holdsName(intention, names)).toBe(true));

test.each(['To slow down and listen', 'I’ll review less', 'Don’t rush', 'BE PRESENT', 'ask 3 questions'])(
  '%j holds none',
  (intention) => expect(holdsName(intention, names)).toBe(false),
);
