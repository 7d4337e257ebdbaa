import { expect, test } from 'vitest';
import { buttonsFor } from '../../../../core/nudge/buttons.js';
import { at, meeting } from '../../../support/meetings.js';

const joinUrl = 'https://zoom.us/j/1';

test.each([
  ['a link, before the start', '09:59', [{ joinUrl }], ['snooze']],
  ['a link, from the start', '10:00', [{ joinUrl }], ['snooze', 'join']],
  ['a link, too late to snooze', '10:06', [{ joinUrl }], ['join']],
  ['no link', '10:00', [{}], ['snooze']],
  ['an unsure event', '09:55', [{ joinUrl, unsure: true }], ['snooze', 'not-a-client']],
  ['an unsure event that has started', '10:00', [{ joinUrl, unsure: true }], ['snooze', 'join']],
  ['two meetings at once', '10:00', [{ joinUrl, unsure: true }, { id: 'twin' }], ['snooze']],
])('the buttons for %s', (_, time, details, buttons) => {
  const meetings = details.map((each) => meeting('10:00', each));
  expect(buttonsFor(meetings[0], meetings, at(time))).toEqual(buttons);
});
