import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Laptop } from '../background/laptop.js';
import { fromJson, toJsonFiles } from '../../../../core/journal/exchange.js';
import { addRecords, deleteJournal, readJournal } from '../../../../platform/storage/journal.js';
import { entry } from '../../../support/journal-entries.js';
import { at } from '../../../support/meetings.js';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/stored/${name}`, import.meta.url), 'utf8');
const stored = async () => (await readJournal()).records;

test('writers that overlap lose and double nothing', async () => {
  await Laptop.start(at('09:00'));
  const [first, second] = [entry(), entry()];
  await Promise.all([[first], [second, second], [first]].map(addRecords));
  expect(await stored()).toEqual([first, second]);
});

test('a write that fails leaves the month as it was, and can be made again', async () => {
  const { files } = await Laptop.start(at('09:00'));
  const [first, second] = [entry(), entry()];
  await addRecords([first]);
  files.beforeWrite = () => Promise.reject(new DOMException('No room', 'QuotaExceededError'));
  await expect(addRecords([second])).rejects.toThrow('No room');
  expect(await stored()).toEqual([first]);
  files.beforeWrite = () => undefined;
  await addRecords([second]);
  expect(await stored()).toEqual([first, second]);
});

// These samples are never edited: every release must open them.
test('an export of format 1 imports whole', () => {
  const text = fixture('journal-export-1.json');
  expect(fromJson(text)).toEqual(JSON.parse(text).entries);
});

test('an export of format 2 goes through the journal whole, and only once', async () => {
  await Laptop.start(at('09:00'));
  const text = fixture('journal-export-2.json');
  await addRecords(fromJson(text));
  await addRecords(fromJson(text));
  expect(toJsonFiles(await stored())).toEqual([text]);
  await deleteJournal();
  expect(await stored()).toEqual([]);
});
