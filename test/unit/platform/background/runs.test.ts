import { expect, test } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { openRun } from '../../../../core/ritual/run.js';
import { initialState } from '../../../../core/ritual/state.js';
import { entry } from '../../../support/journal-entries.js';
import { at } from '../../../support/meetings.js';
import { Laptop } from './laptop.js';

const { readJournal } = await import('../../../../platform/storage/journal.js');

const JOURNAL_ON = { settings: { version: 1, chosen: { journal: true } } };
const start = (stored = {}) => Laptop.start(at('09:00'), { stored: { ...JOURNAL_ON, ...stored } });
const recorded = async () => (await readJournal()).records.map(({ id, status }) => `${id} ${status}`);
const inMemory = async () => JSON.stringify(await fakeBrowser.storage.session.get());

const report = entry({ id: 'run', status: 'abandoned', abandonedAt: 'QUESTION_2', branch: null, didBreathe: false });
const state = { ...initialState({ ...openRun('run', 0), state: 'QUESTION_2' }), drafts: { intention: 'to slo' } };
const inProgress = { id: 'run', report, opening: { source: 'popup', state } };

test('a run that waits for a panel is kept in memory alone, and recorded if none claims it', async () => {
  const laptop = await start();
  const before = await laptop.overview();
  await laptop.send('saveRun', { ...inProgress, to: 'window 1' });
  expect(await laptop.overview()).toEqual(before);
  expect(await inMemory()).toContain('to slo');
  expect(JSON.stringify(await laptop.disk())).not.toContain('to slo');

  await laptop.runUntil(at('09:02'));
  expect(await recorded()).toEqual(['run abandoned']);
  expect(await inMemory()).not.toContain('to slo');
  expect(await laptop.send('claimRun', 'run', { place: 'window 1', lock: 'page' })).toBeUndefined();
});

test('a run that the browser quit on is recorded at the next start', async () => {
  const laptop = await start();
  await laptop.send('saveRun', { ...inProgress, to: 'window 1' });
  await laptop.restart();
  expect(await recorded()).toEqual(['run abandoned']);
  expect((await laptop.disk()).unrecorded).toEqual([]);
});

test('a run that a release left unrecorded is recorded', async () => {
  const released = {
    id: 'released',
    startedAt: '2026-10-12T14:00:00.000Z',
    durationMs: 41_000,
    status: 'abandoned',
    branch: null,
    didBreathe: false,
    abandonedAt: 'QUESTION_3',
    pace: 'full',
    meetingStart: '2026-10-12T14:05:00.000Z',
  };
  await start({ unrecorded: [{ ...released, exportAllowed: true }] });
  expect((await readJournal()).records).toEqual([released]);
});

test('a run that cannot be written is held, and written a minute later', async () => {
  const laptop = await start();
  laptop.files.beforeWrite = () => Promise.reject(new DOMException('No room', 'QuotaExceededError'));
  await laptop.send('saveRun', { ...inProgress, hasEnded: true });
  expect((await laptop.overview()).journalFault).toEqual({ code: 'journal-full' });
  expect(await inMemory()).not.toContain('to slo');

  laptop.files.beforeWrite = () => undefined;
  await laptop.runUntil(at('09:02'));
  expect(await recorded()).toEqual(['run abandoned']);
  expect((await laptop.overview()).journalFault).toBeUndefined();
});

test('a warm-up counts once, and a breath that was skipped never', async () => {
  const laptop = await start();
  for (const id of ['first', 'first', 'second']) await laptop.endRun(entry({ id }));
  await laptop.endRun(entry({ id: 'skipped', pace: 'breath', didBreathe: false }));
  await laptop.endRun(entry({ id: 'breathed', pace: 'breath', didBreathe: true }));
  const { completedAt } = await fakeBrowser.storage.session.get('completedAt');
  expect(Object.keys(completedAt)).toEqual(['first', 'second', 'breathed']);
  expect((await laptop.disk()).completedRuns).toBe(2);
});
