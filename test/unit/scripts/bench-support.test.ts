import { afterEach, expect, it, vi } from 'vitest';
import { median, medianTimes, report } from '../../bench/support/index.js';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

it('takes the median of an odd or an even count', () => {
  expect(median([10, 1, 2])).toBe(2);
  expect(median([10, 1, 2, 4])).toBe(3);
});

it('runs jobs in turns, after one untimed round', async () => {
  let order = '';
  await medianTimes({ a: () => (order += 'a'), b: () => (order += 'b') }, 2);
  expect(order).toBe('ababab');
});

it.each([
  [2, { atMost: 2 }, undefined],
  [2.1, { atMost: 2 }, 1],
  [2, { atLeast: 2 }, undefined],
  [1.9, { atLeast: 2 }, 1],
  [NaN, { atMost: 2 }, 1],
])('gives %d against %o the exit code %s', (value, target, exitCode) => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  report('ratio', value, target);
  expect(process.exitCode).toBe(exitCode);
});
