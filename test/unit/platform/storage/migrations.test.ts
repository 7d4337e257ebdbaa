import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Laptop } from '../background/laptop.js';
import { fromJson } from '../../../../core/journal/exchange.js';
import { companionHistory, definitionInForce } from '../../../../platform/storage/companion.js';
import { databaseValues, inDatabase } from '../../../../platform/storage/database.js';
import { readJournal } from '../../../../platform/storage/journal.js';
import { savedModelKey } from '../../../../platform/storage/model-key.js';
import { importedTexts, savedSubscriptions } from '../../../../platform/storage/subscriptions.js';
import { at } from '../../../support/meetings.js';
import { storedProfile, writeDatabases } from '../../../support/stored-profile.js';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/stored/${name}`, import.meta.url), 'utf8');
const values = (store) => store?.rows.map(({ value }) => value) ?? [];
const faults = async (laptop) => (await laptop.overview()).faults.map(({ code }) => code);
const databaseNames = async () => (await indexedDB.databases()).map(({ name }) => name);

function updatedFrom({ local, databases }, beforeWrite = () => undefined) {
  const beforeStart = async () => {
    navigator.storage.beforeWrite = beforeWrite;
    await writeDatabases(databases);
  };
  return Laptop.start(at('12:00'), { stored: local, beforeStart });
}

async function expectWhole(laptop, { databases: { journal, vault } }) {
  const { entries, reflections, meetings } = journal.stores;
  const records = [...values(entries).map(({ entry }) => entry), ...values(reflections), ...values(meetings)];
  expect(new Set((await readJournal()).records)).toEqual(new Set(records));

  const [feed, file] = await savedSubscriptions();
  expect(feed).toMatchObject({ url: expect.stringContaining('Qz4f9aXw'), username: 'dana', password: 'pässword-7731' });
  expect([file.name, await importedTexts(file.id)]).toEqual(['week.ics', ...values(vault.stores.files)]);
  expect(await savedModelKey()).toEqual({ key: 'sk-private-5512', origin: 'http://127.0.0.1:9' });
  expect(laptop.files.allText()).not.toMatch(/Qz4f9aXw|ssword|dana|sk-private/);

  expect(await companionHistory.list()).toHaveLength(1);
  expect((await definitionInForce()).identity).toEqual({ name: 'Maya', avatar: expect.stringMatching(/^data:image/) });
  expect(JSON.stringify(await inDatabase((database) => database.getAll('companionChanges')))).not.toContain('data:');
  expect((await databaseValues.get('usage')).latest.id).toBe('run-2');
  expect((await laptop.overview()).settings).toMatchObject({ answerHistory: true, excludeWords: ['golf'] });
  expect([await databaseNames(), await faults(laptop)]).toEqual([['warm-up'], []]);
}

test.each([1, 2])('all that was stored in format %i opens whole, and the old databases go', async (format) => {
  const profile = storedProfile(format);
  await expectWhole(await updatedFrom(profile), profile);
});

test('a client is still found by the hash that was stored', async () => {
  const laptop = await updatedFrom(storedProfile(2));
  expect(await laptop.send('lastIntention', 'Priya Raman')).toBe('to let Jyxwold finish');
});

// Each sample takes seven writes: the mark, a feed, a file with its texts, the model's key, and two months.
test.each([1, 2].flatMap((format) => [1, 2, 3, 4, 5, 6].map((writes) => [format, writes])))(
  'an update from format %i that stops after %i files says so, and is finished at the next start',
  async (format, writes) => {
    vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    const profile = storedProfile(format);
    const laptop = await updatedFrom(profile, () => {
      if (--writes < 0) throw new DOMException('No room', 'QuotaExceededError');
    });
    expect(await faults(laptop)).toContain('migration-unfinished');
    writes = Infinity;
    await laptop.restart();
    await expectWhole(laptop, profile);
  },
);

test('a bad row costs only itself, and is told', async () => {
  const profile = storedProfile(2);
  const { vault, journal } = profile.databases;
  vault.stores.subscriptions.rows.push(
    { value: { id: 'bad' } },
    { value: { id: 'x', kind: 'feed', name: 'a.example', sealed: 7 } },
  );
  journal.stores.entries.rows.push({ value: { entry: { id: 'bad' } } });
  const laptop = await updatedFrom(profile);
  expect((await savedSubscriptions()).map(({ kind }) => kind)).toEqual(['feed', 'lost', 'file']);
  expect([(await readJournal()).records.length, await faults(laptop)]).toEqual([4, ['secret-lost', 'journal-damaged']]);
});

test('every way that a run could end in format 1 opens as its export does', async () => {
  const { keyPath, indexes, records } = JSON.parse(fixture('journal-database-1.json')).entries;
  const stores = { entries: { keyPath, indexes, rows: records.map((value) => ({ value })) } };
  await updatedFrom({ databases: { journal: { version: 1, stores } } });
  expect((await readJournal()).records).toEqual(fromJson(fixture('journal-export-1.json')));
});

test('an offer that a release made, and that was not taken up, is not made again', async () => {
  const offerAfter = async (local) => (await (await updatedFrom({ local, databases: {} })).overview()).offer;
  expect(await offerAfter({ completedRuns: 2 })).toBe('carry');
  const laptop = await updatedFrom({ local: { completedRuns: 2, offersMade: ['carry'], briefRuns: 1 }, databases: {} });
  expect((await laptop.overview()).offer).toBeUndefined();
  expect(JSON.stringify(await laptop.disk())).not.toMatch(/offersMade|briefRuns/);
});
