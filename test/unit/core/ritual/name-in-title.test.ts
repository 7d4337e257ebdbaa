import { expect, it } from 'vitest';
import { clientNameIn } from '../../../../core/ritual/names/in-title.js';

// All names are fictional.
it.each([
  ['Eleanor Voss - next steps', 'Eleanor Voss'],
  ['Annual review: Dana Harlow', 'Dana Harlow'],
  ['Dana Harlow annual review', 'Dana Harlow'],
  ['Dana Harlow Annual Review (Zoom)', 'Dana Harlow'],
  ['Call with Ngozi Adeyemi re rollover', 'Ngozi Adeyemi'],
  ['Review – Dana & Lee Harlow', 'Dana & Lee Harlow'],
  ['Harlow, Dana - Q3 review', 'Dana Harlow'],
  ['Mr. and Mrs. Okafor', 'Mr. and Mrs. Okafor'],
  ['Intro call w/ Dana Harlow CFP®', 'Dana Harlow'],
  ['Rencontre avec Mme Roy', 'Mme Roy'],
])('suggests from %j the name %j', (title, name) => expect(clientNameIn(title)).toBe(name));

it.each([
  'Annual Review',
  'Harlow review',
  'Call with Dana',
  'Emerging Themes - next steps',
  'Ada Okafor and Dana Ellis',
  'Dana Harlow / Lee Baker',
  'Review with Harlow Family Trust',
  'Call with Charles Schwab',
  'Meeting with New Client',
  "Dana's Birthday",
  'Grace Period Ends',
  '',
])('suggests nothing from %j', (title) => expect(clientNameIn(title)).toBeUndefined());
