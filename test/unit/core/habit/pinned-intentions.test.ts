import { expect, test } from 'vitest';
import { withoutPinned, withPinned } from '../../../../core/habit/pinned-intentions.js';
import { readPolicy } from '../../../../core/settings/read-policy.js';

test('an intention is pinned once, whatever its case, and unpinned the same way', () => {
  const pinned = [' to slow down ', 'To Slow Down', 'to listen'].reduce(withPinned, []);
  expect(pinned).toEqual(['to slow down', 'to listen']);
  expect(withoutPinned(pinned, 'TO LISTEN')).toEqual(['to slow down']);
});

test.each(['  ', 'I want to kill myself'])('“%s” is never pinned', (text) => {
  expect(withPinned([], text)).toEqual([]);
});

test('a sixth is refused', () => {
  expect(() => withPinned(['a', 'b', 'c', 'd', 'e'], 'to listen')).toThrow('pinned-intentions-full');
});

test('a firm that bars keeping answers has barred these too', () => {
  const { locked, values } = readPolicy({ answerHistory: false, locked: ['answerHistory'] });
  expect(locked).toContain('myIntentions');
  expect(values.myIntentions).toBe(false);
});
