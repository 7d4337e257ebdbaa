import { expect, test } from 'vitest';
import { planNudges } from '../../../../core/nudge/plan.js';
import { keepsWindow, opensWindow } from '../../../../core/nudge/window.js';
import { DEFAULT_SETTINGS } from '../../../../core/settings/settings.js';
import { at, meeting } from '../../../support/meetings.js';

const ten = meeting('10:00');
const settings = { ...DEFAULT_SETTINGS, nudgeWindow: true, notifyDuringMeetings: true };
function planned(time, meetings) {
  const situation = { meetings, settings, ledger: {}, pausedUntil: 0, now: at(time), timeZone: 'UTC' };
  return [planNudges(situation), situation];
}

test.each([
  ['nothing else on', '09:55', [ten], true],
  ['the advisor’s own time', '09:55', [meeting('09:30', { kind: 'own' }), ten], true],
  ['a meeting that starts with it', '09:59', [ten, meeting('10:00', { id: 'twin' })], true],
  ['a call under way', '09:55', [meeting('09:30', { kind: 'call' }), ten], false],
  ['a call that may have overrun', '09:55', [meeting('09:20', { kind: 'call' }), ten], false],
  ['its own meeting under way', '10:01', [ten], false],
])('a nudge with %s', (_, time, meetings, opens) => {
  const [plan, situation] = planned(time, meetings);
  expect([plan.nudge.meeting, opensWindow(plan, situation, false)]).toEqual([ten, opens]);
});

test('the window goes before a call that starts first', () => {
  const meetings = [meeting('09:58', { kind: 'call' }), ten];
  const stays = (time) => keepsWindow({ meeting: ten }, ...planned(time, meetings));
  expect(['09:55', '09:56'].map(stays)).toEqual([true, false]);
});
