// Secrets and imported files. The extension's IndexedDB is out of content scripts' reach, which storage.local is not.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Subscription } from '../core/agenda/feeds.js';

interface Vault extends DBSchema {
  subscriptions: { key: string; value: Subscription };
  /** The calendars in an imported file, by its subscription's id. */
  files: { key: string; value: string[] };
}

export async function inVault<Result>(use: (vault: IDBPDatabase<Vault>) => Promise<Result>): Promise<Result> {
  const vault = await openDB<Vault>('vault', 1, {
    upgrade(created) {
      created.createObjectStore('subscriptions', { keyPath: 'id' });
      created.createObjectStore('files');
    },
  });
  try {
    return await use(vault);
  } finally {
    vault.close();
  }
}
