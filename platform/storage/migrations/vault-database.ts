// Storage formats 1 and 2 kept calendars, secrets and the companion in the database `vault`. Format 1 had its secrets as
// plain text, and each avatar inside its save.
import type { IDBPDatabase } from 'idb';
import type { Subscription } from '../../../core/agenda/subscriptions.js';
import type { SavedChange } from '../../../core/companion/definition/changes.js';
import { withAvatarSaved } from '../companion.js';
import { inDatabase } from '../database.js';
import { decrypt } from '../encryption.js';
import { raiseNotice } from '../local.js';
import { saveModelKey } from '../model-key.js';
import { saveSubscription } from '../subscriptions.js';
import { moveAndDelete } from './old-databases.js';
import * as v from 'valibot';

const RowSchema = v.looseObject({ kind: v.picklist(['feed', 'file', 'microsoft']), id: v.string(), name: v.string() });
const ModelKeySchema = v.looseObject({ origin: v.string(), key: v.optional(v.string()) });

/** Undefined if it cannot be decrypted. The old key is not kept, so no copy of a secret left on the disk opens with the new. */
async function unsealOld(vault: IDBPDatabase, sealed: unknown): Promise<unknown> {
  const key: unknown = await vault.get('singles', 'sealingKey');
  const { iv, data } = (sealed ?? {}) as Record<'iv' | 'data', BufferSource>;
  return decrypt(key, iv, data).catch(() => undefined);
}

async function moveSubscription(vault: IDBPDatabase, row: unknown): Promise<void> {
  if (!v.is(RowSchema, row)) return raiseNotice('secret-lost');
  const { kind, id, name } = row;
  const whole = ('sealed' in row ? await unsealOld(vault, row.sealed) : row) as Subscription | undefined;
  const texts = (await vault.get('files', id)) as string[] | undefined;
  await saveSubscription(whole ?? { kind: 'lost', was: kind, id, name }, texts);
}

async function moveSecrets(vault: IDBPDatabase): Promise<void> {
  // Each row goes once it is moved, so that a second attempt cannot bring back one that the advisor has removed since.
  for (const id of await vault.getAllKeys('subscriptions')) {
    await moveSubscription(vault, await vault.get('subscriptions', id).catch(console.warn));
    await vault.delete('subscriptions', id);
  }
  const saved: unknown = await vault.get('singles', 'modelKey');
  if (!v.is(ModelKeySchema, saved)) return;
  await saveModelKey(saved.key ?? ((await unsealOld(vault, saved.sealed)) as string | undefined), saved.origin);
  await vault.delete('singles', 'modelKey');
}

/** Under the same keys, unless the new database has that key already. */
async function copyStore(
  vault: IDBPDatabase,
  store: 'singles' | 'companionChanges',
  convert: (value: unknown, key: IDBValidKey) => unknown,
): Promise<void> {
  for (const key of await vault.getAllKeys(store)) {
    const value = await convert(await vault.get(store, key), key);
    await inDatabase(async (typed) => {
      const database = typed as unknown as IDBPDatabase;
      if (value && (await database.count(store, key)) === 0) await database.add(store, value, key);
    });
  }
}

export const moveVault = (): Promise<void> =>
  moveAndDelete('vault', async (vault) => {
    await copyStore(vault, 'singles', (value, key) => key !== 'sealingKey' && key !== 'modelKey' && value);
    await copyStore(vault, 'companionChanges', (save) => withAvatarSaved(save as SavedChange));
    await moveSecrets(vault);
  });
