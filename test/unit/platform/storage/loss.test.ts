import { IDBFactory } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { Laptop } from '../background/laptop.js';
import { MINUTE } from '../../../../core/time.js';
import { databaseValues } from '../../../../platform/storage/database.js';
import { readJournal } from '../../../../platform/storage/journal.js';
import { savedModelKey } from '../../../../platform/storage/model-key.js';
import { pinnedIntentionsFile } from '../../../../platform/storage/sealed-files.js';
import { savedSubscriptions, saveSubscription } from '../../../../platform/storage/subscriptions.js';
import { entry, intending } from '../../../support/journal-entries.js';
import { at } from '../../../support/meetings.js';

const MODEL = { model: 'endpoint', modelUrl: 'https://model.example/v1', modelName: 'small' };
const OTHER = { kind: 'feed', id: 'z', name: 'other.example', url: 'https://other.example/a.ics' };
const faults = async (laptop) => (await laptop.overview()).faults.map(({ code }) => code);
const kinds = async () => (await savedSubscriptions()).map(({ kind }) => kind);

async function inUse() {
  const laptop = await Laptop.start(at('09:00'));
  await laptop.send('changeSettings', { journal: true, answerHistory: true, ...MODEL });
  await laptop.subscribe(() => [
    { id: 'h', title: 'Harlow review', start: at('10:00'), end: at('10:00') + 30 * MINUTE },
  ]);
  await laptop.send('setModelKey', 'sk-old');
  await laptop.endRun(entry());
  return laptop;
}

test('with nothing lost, nothing is said, and the key cannot be read out', async () => {
  const laptop = await inUse();
  await laptop.restart();
  expect(await faults(laptop)).toEqual([]);
  await expect(crypto.subtle.exportKey('raw', await databaseValues.get('sealingKey'))).rejects.toThrow(
    'not extractable',
  );
});

test('a lost database is told until dismissed, the remembered times still nudge, and new secrets can be saved', async () => {
  const laptop = await inUse();
  vi.stubGlobal('indexedDB', new IDBFactory());
  await laptop.restart();
  await laptop.restart();
  expect([await faults(laptop), await savedSubscriptions()]).toEqual([
    ['database-lost'],
    [expect.objectContaining({ kind: 'lost', name: 'feeds.example' })],
  ]);
  await laptop.runUntil(at('09:56'));
  expect([laptop.times().at(-1), (await readJournal()).records.length]).toEqual(['09:55', 1]);
  expect((await laptop.overview()).model.fault).toEqual({ code: 'model-key-lost' });

  await laptop.send('dismissNotice', 'database-lost');
  await laptop.send('setModelKey', 'sk-new');
  await laptop.restart();
  expect([await faults(laptop), (await savedModelKey()).key]).toEqual([[], 'sk-new']);
});

test('a database that fails to open once costs no pinned intention', async () => {
  const laptop = await inUse();
  await laptop.send('pinIntention', 'to slow down');
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('Internal error.', 'UnknownError');
  });
  await pinnedIntentionsFile.read().catch(() => undefined);
  await laptop.send('refresh');
  expect(await laptop.overview()).toMatchObject({ pinnedIntentions: ['to slow down'], faults: [] });
});

test('lost files are told, and the remembered times still nudge', async () => {
  const laptop = await inUse();
  laptop.files.folders.clear();
  await laptop.restart();
  expect([await faults(laptop), await kinds()]).toEqual([['journal-damaged', 'secret-lost'], ['lost']]);
  await laptop.runUntil(at('09:56'));
  expect(laptop.times().at(-1)).toBe('09:55');
});

test.each([
  ['at a start', (laptop) => laptop.restart()],
  ['while running', (laptop) => laptop.send('refresh')],
])('settings lost %s are told, and the calendars and the journal stay', async (_, goOn) => {
  const laptop = await inUse();
  await fakeBrowser.storage.local.clear();
  await goOn(laptop);
  expect([await faults(laptop), await kinds()]).toEqual([['settings-lost'], ['feed']]);
  expect((await readJournal()).records).toHaveLength(1);
});

test.each(['', 'null', '{"name":', '{"name":"a.example","sealed":{"iv":[1],"data":[2]}}'])(
  'a calendar stored as %j costs only itself, and can be removed',
  async (text) => {
    const laptop = await inUse();
    await saveSubscription(OTHER);
    laptop.files.folder('calendars').set('feed z', text);
    await laptop.restart();
    expect([await kinds(), await laptop.badge()]).toEqual([['feed', 'lost'], '!']);
    await laptop.send('removeCalendar', 'z');
    expect(await kinds()).toEqual(['feed']);
  },
);

test('a bad client key fails no write', async () => {
  const laptop = await inUse();
  await databaseValues.set('clientKey', 'damaged');
  await laptop.endRun({ ...intending('to ask'), clientName: 'Priya Raman' });
  expect(await laptop.send('lastIntention', 'Priya Raman')).toBe('to ask');
});

test('a damaged line of the journal costs only itself', async () => {
  const laptop = await inUse();
  const journal = laptop.files.folder('journal');
  journal.set('2026-10.jsonl', `{"id":"cut sh\n${journal.get('2026-10.jsonl')}`);
  expect(await readJournal()).toMatchObject({ records: { length: 1 }, damaged: 1 });
  await laptop.endRun(entry());
  await laptop.send('refresh');
  expect([(await readJournal()).records.length, await faults(laptop)]).toEqual([2, ['journal-damaged']]);
});

test('what a crash left half written is cleared away', async () => {
  const laptop = await inUse();
  laptop.files.folder('journal').set('2026-10.jsonl.crswap', 'left behind');
  laptop.files.folder('imported').set('feed unlisted', '["left behind"]');
  await laptop.restart();
  expect([laptop.files.allText(), await faults(laptop)]).toEqual([expect.not.stringContaining('left behind'), []]);
});
