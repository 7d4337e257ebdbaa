// Storage formats 1 and 2 kept the journal in IndexedDB. Format 1 had only `entries`. The stores of counts are dropped.
import { deleteDB } from 'idb';
import { RecordSchema, timeOf } from '../../../core/journal/records.js';
import { addRecords } from '../journal.js';
import { local, raiseNotice } from '../local.js';
import { moveAndDelete } from './old-databases.js';
import * as v from 'valibot';

export const moveJournal = (): Promise<void> =>
  moveAndDelete('journal', async (database) => {
    const rowsOf = async (store: string): Promise<unknown[]> =>
      database.objectStoreNames.contains(store) ? database.getAll(store) : [];
    const entries = (await rowsOf('entries')).map((row) => (row as { entry?: unknown } | null)?.entry);
    const rows = [...entries, ...(await rowsOf('reflections')), ...(await rowsOf('meetings'))];
    const records = rows.filter((row) => v.is(RecordSchema, row));
    if (records.length < rows.length) await raiseNotice('journal-damaged');
    await addRecords(records);

    // The latest record is the last that is known of the clock.
    const latest = records.map(timeOf).sort().at(-1);
    if (latest) await local.set({ retentionClock: { checkedAt: Date.parse(latest) } });
  });

/** For "Delete everything", since a journal that could not be moved yet would otherwise come back. */
export const deleteUnmovedJournal = (): Promise<void> => deleteDB('journal');
