import { expect, it } from 'vitest';
import { dueLine, isNewlyDue, readLeadMinutes } from '../../../../core/ritual/due.js';
import { defaultScript } from '../../../../core/ritual/script.js';

const START = Date.parse('2026-03-10T14:00:00Z');
const at = (seconds: number, leadMinutes = 5) => ({ now: START + seconds * 1000, start: START, leadMinutes });

it.each([
  [-301, 5, ''],
  [-300, 5, 'in 5 minutes'],
  [-1, 5, 'in 1 minute'],
  [0, 5, 'Starting now'],
  [119, 5, 'Starting now'],
  [120, 5, ''],
  [-1, 0, ''],
  [-1800, 30, 'in 30 minutes'],
])('%i s from the start, with a lead of %i, says "%s"', (seconds, lead, line) => {
  expect(dueLine(defaultScript, at(seconds, lead))).toBe(line);
  expect(isNewlyDue(at(seconds, lead), [])).toBe(line !== '');
});

it('announces a start once, and nothing without one', () => {
  expect(isNewlyDue(at(0), [START])).toBe(false);
  expect(isNewlyDue(at(0), [START - 60_000])).toBe(true);
  expect(isNewlyDue({ ...at(0), start: NaN }, [])).toBe(false);
});

it.each([
  [undefined, 5, 0],
  ['', 5, 0],
  ['0', 0, 0],
  [120, 120, 0],
  [121, 5, 1],
  [-1, 5, 1],
  ['soon', 5, 1],
])('reads a lead of %s as %i', (given, minutes, warningCount) => {
  const warnings = [];
  expect([readLeadMinutes(given, (problem) => warnings.push(problem)), warnings.length]).toEqual([
    minutes,
    warningCount,
  ]);
});
