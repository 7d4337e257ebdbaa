import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { addSavedChange, companionHistory, definitionInForce } from '../../../../platform/storage/companion.js';
import { inDatabase } from '../../../../platform/storage/database.js';
import format1 from '../../../fixtures/stored/companion-1.json';

const change = (definition) => ({ savedAt: '2026-10-13T09:55:00.000Z', fields: ['identity.name'], definition });
const everyDefinition = async () =>
  Promise.all((await companionHistory.list()).map(({ id }) => companionHistory.definition(id)));

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));

test('twenty saves keep each picture once, and every one comes back whole', async () => {
  const pictures = ['A', 'B'].map((letter) => `data:image/png;base64,${letter.repeat(100_000)}`);
  const definitions = Array.from({ length: 20 }, (_, n) => ({
    version: 1,
    identity: { name: `Maya ${n}`, avatar: pictures[n % 2] },
  }));
  for (const definition of definitions) await addSavedChange(change(definition));
  const stored = await inDatabase((database) =>
    Promise.all([database.getAll('companionChanges'), database.getAll('singles')]),
  );
  expect(JSON.stringify(stored).length).toBeLessThan(210_000);
  expect([await everyDefinition(), await definitionInForce()]).toEqual([definitions, definitions[19]]);
});

test('a definition of format 1 is saved and comes back whole', async () => {
  await addSavedChange(change(format1));
  expect(await definitionInForce()).toEqual(format1);
});
