import { expect, test, vi } from 'vitest';
import { HOUR } from '../../../../core/time.js';
import { at } from '../../../support/meetings.js';
import { Laptop } from './laptop.js';

const { loaded, watch } = vi.hoisted(() => {
  const names = [];
  return { loaded: names, watch: (name) => (load) => (names.push(name), load()) };
});
vi.mock('rrule-temporal', watch('recurrence'));
vi.mock('fflate', watch('zip'));
vi.mock('oauth4webapi', watch('sign-in'));
vi.mock('../../../../core/journal/names.js', watch('names'));
vi.mock('../../../../core/model/masking/mask.js', watch('model'));

test('a nudge from a calendar page runs no heavy library, and a feed runs only its own', async () => {
  const laptop = await Laptop.start(at('09:50'));
  await laptop.showPage([{ id: 'a', title: 'Annual review', start: at('10:00'), end: at('10:00') + HOUR }]);
  await laptop.runUntil(at('09:56'));
  expect([laptop.times(), loaded]).toEqual([['09:55'], []]);
  await laptop.subscribe(() => []);
  expect(loaded.sort()).toEqual(['recurrence', 'zip']);
});
