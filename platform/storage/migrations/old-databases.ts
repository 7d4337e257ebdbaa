import { deleteDB, type IDBPDatabase, openDB } from 'idb';

/**
 * Hands an earlier release's database to `move`, if there is one, and then deletes it whole, which makes the browser
 * clear its rows from the disk. If that is interrupted it starts again, so `move` must be safe to repeat.
 */
export async function moveAndDelete(name: string, move: (database: IDBPDatabase) => Promise<void>): Promise<void> {
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return;
  const database = await openDB(name);
  try {
    await move(database);
  } finally {
    database.close();
  }
  await deleteDB(name);
}
