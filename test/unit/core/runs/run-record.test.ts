import { expect, test } from 'vitest';
import { openRun } from '../../../../core/ritual/run.js';
import { initialState } from '../../../../core/ritual/state.js';
import {
  dueAt,
  expiresAt,
  interrupted,
  leftAt,
  waitingFor,
  withClaim,
  withSave,
} from '../../../../core/runs/run-record.js';
import { MINUTE, SECOND } from '../../../../core/time.js';

const POPUP = { place: 'popup', lock: 'popup page' };
const PANEL = { place: 'window 1', lock: 'panel page' };
const run = (id, step = 'QUESTION_2') => ({
  id,
  report: { id },
  opening: { source: 'popup', state: initialState({ ...openRun(id, 0), state: step }) },
});
const shownBy = (viewer, contents, records = []) =>
  withSave(records, { ...contents, from: viewer, to: viewer.place }, 0);

test.each([
  ['an open run', PANEL, undefined, false, Infinity],
  ['a closed popup', POPUP, 0, false, 2 * SECOND],
  ['a panel that may be reloading', PANEL, 0, false, 15 * SECOND],
  ['a run that waits for a panel', { place: PANEL.place }, 0, false, MINUTE],
  ['a closed tab', { lock: 'gone' }, 0, false, 0],
  ['a run that may be resumed', POPUP, 0, true, 5 * MINUTE],
])('%s is kept for as long as it can be of use', (_, viewer, detachedAt, resume, kept) => {
  expect(expiresAt({ ...run('a'), ...viewer, detachedAt }, resume)).toBe(kept);
});

test('a run that is handed over is one record, which the page that it left cannot take back', () => {
  const handed = withSave(shownBy(POPUP, run('a')), { ...run('a'), from: POPUP, to: PANEL.place }, 0);
  expect(shownBy(POPUP, run('a', 'QUESTION_3'), handed)).toEqual(handed);
  expect(waitingFor(handed, PANEL.place, 0).id).toBe('a');

  const claimed = withClaim(handed, 'a', PANEL);
  expect(withSave(claimed, { ...run('a'), from: POPUP, hasEnded: true }, 0)).toEqual(claimed);
  expect(shownBy(PANEL, run('a', 'QUESTION_3'), claimed)).toMatchObject([
    { ...PANEL, opening: { state: { run: { state: 'QUESTION_3' } } } },
  ]);
});

test('a page’s new run ends its old one, which no page then goes on with', () => {
  const records = shownBy(PANEL, run('b', 'WELCOME'), shownBy(PANEL, run('a')));
  expect(records.map((record) => dueAt(record, true, 0))).toEqual([0, Infinity]);
  expect(leftAt(records, PANEL.place, 0).id).toBe('b');
  expect(interrupted(records, [], 0)).toBeUndefined();
});

test('only a run whose page has gone is resumed', () => {
  const records = shownBy(POPUP, run('a'));
  expect(interrupted(records, [POPUP.lock], 0)).toBeUndefined();
  expect(interrupted(records, [], 0).id).toBe('a');
});

test('a clock that is set back keeps no run for longer', () => {
  expect(dueAt({ ...run('a'), ...PANEL, detachedAt: 60 * MINUTE }, true, 0)).toBe(0);
});
