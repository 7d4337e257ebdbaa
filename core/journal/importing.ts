// An import goes to the worker in batches, so that a nudge never waits behind it.
import { type Fault, faultOf } from '../faults.js';
import { inBatches } from './batches.js';
import { byKind, type JournalRecord, oldestFirst } from './records.js';

/** As JSON: a few thousand entries. */
const CHARACTERS_A_BATCH = 1024 * 1024;

/** What the worker did not take of one batch. */
export interface LeftOut {
  tooOld: number;
  answersLeftOut: boolean;
}

/** Every count is of entries. */
export interface ImportResult extends LeftOut {
  total: number;
  added: number;
  duplicates: number;
  /** Why it ended early. What was added stays. */
  stoppedBy?: Fault;
}

interface Journal {
  read(): Promise<JournalRecord[]>;
  write(batch: JournalRecord[]): Promise<LeftOut>;
}

const startsById = (records: JournalRecord[]): Map<string, string> =>
  new Map(byKind(records).entries.map(({ id, startedAt }) => [id, startedAt]));

/** The journal is read again to count what was added, since a worker that is stopped cannot say how far it got. */
export async function importRecords(
  records: JournalRecord[],
  journal: Journal,
  onProgress: (share: number) => void,
): Promise<ImportResult> {
  const [offered, before] = [startsById(records), startsById(await journal.read())];
  // An entry that is filed under another start would not be known again.
  const isFiledAlike = (record: JournalRecord): boolean =>
    !('id' in record) || record.startedAt === (before.get(record.id) ?? offered.get(record.id));
  // In order of time, so that a batch changes few of the journal's months.
  const sorted = oldestFirst(records.filter(isFiledAlike));

  const result: ImportResult = { total: offered.size, added: 0, duplicates: 0, tooOld: 0, answersLeftOut: false };
  let done = 0;
  try {
    for (const batch of inBatches(sorted, CHARACTERS_A_BATCH, (record) => JSON.stringify(record).length)) {
      const { tooOld, answersLeftOut } = await journal.write(batch);
      result.tooOld += tooOld;
      result.answersLeftOut ||= answersLeftOut;
      done += batch.length;
      onProgress(done / sorted.length);
    }
  } catch (error) {
    result.stoppedBy = faultOf(error);
  }
  const after = startsById(await journal.read());
  for (const id of offered.keys()) if (after.has(id)) result[before.has(id) ? 'duplicates' : 'added']++;
  return result;
}
