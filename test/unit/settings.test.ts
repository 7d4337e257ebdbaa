import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, parseSettingsChange, validSettings } from '../../core/settings/settings.js';

test('the defaults are valid', () => {
  expect(validSettings(DEFAULT_SETTINGS)).toEqual(DEFAULT_SETTINGS);
});

test('a damaged or unknown stored value costs only itself', () => {
  expect(validSettings({ leadMinutes: 99, nudge: false, toString: 1, later: true })).toEqual({ nudge: false });
});

test.each([
  [{ leadMinutes: 16 }, 'leadMinutes must be a whole number from 1 to 15'],
  [{ workStart: '' }, 'workStart must be a time such as 08:30'],
  [{ calendarTimeZone: 'Mars' }, 'calendarTimeZone must be a time zone'],
  [{ lead: 5 }, 'lead is not a known field'],
])('%j is refused by name', (change, reason) => {
  expect(() => parseSettingsChange(change)).toThrow(reason);
});
