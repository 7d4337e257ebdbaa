// IndexedDB keeps a deleted row in its files for a long time, so it holds nothing private: that goes in files.ts.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SavedChange } from '../../core/companion/definition/changes.js';
import type { UsageOutbox } from '../../core/usage/outbox.js';

/** What there is only one of. */
interface Values {
  /** Its absence shows that the database was lost. */
  isInUse: true;
  /** Only IndexedDB can hold a key that no script may read out. */
  sealingKey: CryptoKey;
  clientKey: CryptoKey;
  usage: UsageOutbox;
  /** A copy of the policy's, so that a page has it before the browser has read the policy. */
  firmCompanion: { definition?: object; locked: boolean };
  /** Each picture that a saved companion uses, by its digest. */
  [avatar: `avatar ${string}`]: string;
}

interface Schema extends DBSchema {
  companionChanges: { key: number; value: SavedChange };
  singles: { key: keyof Values; value: Values[keyof Values] };
}

export async function inDatabase<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('warm-up', 1, {
    upgrade(created) {
      created.createObjectStore('singles');
      created.createObjectStore('companionChanges', { autoIncrement: true });
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export const databaseValues = {
  get: <Name extends keyof Values>(name: Name) =>
    inDatabase((database) => database.get('singles', name)) as Promise<Values[Name] | undefined>,
  set: <Name extends keyof Values>(name: Name, value: Values[Name]) =>
    inDatabase(async (database) => {
      // What a key encrypts, or a migration moves, must not outlast it in a power cut.
      const saving = database.transaction('singles', 'readwrite', { durability: 'strict' });
      await Promise.all([saving.store.put(value, name), saving.done]);
    }),
  delete: (name: keyof Values) => inDatabase((database) => database.delete('singles', name)),
};
