// The journal is a file for each month, with a record on each line. A change replaces the month's whole file, so what
// it takes out is gone from the disk. Pages only read.
import * as v from 'valibot';
import { groupBy } from '../../core/group-by.js';
import {
  holdsAnswers,
  type JournalContents,
  type JournalRecord,
  recordKey,
  RecordSchema,
  timeOf,
} from '../../core/journal/records.js';
import { type Folder, inFolder } from './files.js';
import { raiseNotice } from './local.js';

const fileOf = (instant: string): string => `${instant.slice(0, 7)}.jsonl`;

function parseLine(line: string): JournalRecord | [] {
  try {
    return v.parse(RecordSchema, JSON.parse(line));
  } catch {
    return [];
  }
}

function parseLines(text = ''): JournalContents {
  const lines = text.split('\n').filter(Boolean);
  const records = lines.flatMap(parseLine);
  return { records, damaged: lines.length - records.length };
}

/** `change` returns the very list that it was given to leave the file alone. */
async function changeFile(
  folder: Folder,
  name: string,
  change: (records: JournalRecord[]) => JournalRecord[],
): Promise<void> {
  const { records, damaged } = parseLines(await folder.read(name));
  const changed = change(records);
  // A damaged line may hold an answer that is being deleted, so it is not kept.
  if (damaged > 0) await raiseNotice('journal-damaged');
  else if (changed === records) return;
  if (changed.length === 0) await folder.remove(name);
  else await folder.write(name, changed.map((record) => `${JSON.stringify(record)}\n`).join(''));
}

export async function readJournal(): Promise<JournalContents> {
  const texts = await inFolder('journal', async (folder) =>
    Promise.all((await folder.list()).map((name) => folder.read(name))),
  );
  return parseLines(texts.join('\n'));
}

/** Each month's records, the latest month first, so that a search can stop early. */
export async function* monthsBackwards(): AsyncGenerator<JournalRecord[]> {
  for (const name of (await inFolder('journal', (folder) => folder.list())).reverse())
    yield parseLines(await inFolder('journal', (folder) => folder.read(name))).records;
}

/** `offered` adds the records that are new, and the answers to any that were imported without them. */
function merged(present: JournalRecord[], offered: JournalRecord[]): JournalRecord[] {
  const byKey = new Map(present.map((record) => [recordKey(record), record]));
  let hasChanged = false;
  for (const record of offered) {
    const earlier = byKey.get(recordKey(record));
    if (earlier && (holdsAnswers(earlier) || !holdsAnswers(record))) continue;
    byKey.set(recordKey(record), record);
    hasChanged = true;
  }
  return hasChanged ? [...byKey.values()] : present;
}

/** Adding a record twice is safe. */
export async function addRecords(records: JournalRecord[]): Promise<void> {
  for (const [name, offered] of groupBy(records, (record) => [fileOf(timeOf(record))]))
    await inFolder('journal', (folder) => changeFile(folder, name, (present) => merged(present, offered)));
}

/** The instants between which to look, for a change that need not read the whole journal. */
interface Period {
  from?: string;
  to?: string;
}

/** Puts what `replace` gives in the place of each record that `matches`, and returns those as they were. */
export async function replaceRecords(
  matches: (record: JournalRecord) => boolean,
  replace: (record: JournalRecord) => JournalRecord | [],
  { from = '0000-01', to = '9999-12' }: Period = {},
): Promise<JournalRecord[]> {
  const replaced: JournalRecord[][] = [];
  const withReplacements = (records: JournalRecord[]): JournalRecord[] => {
    if (!records.some(matches)) return records;
    replaced.push(records.filter(matches));
    return records.flatMap((record) => (matches(record) ? replace(record) : record));
  };
  for (const name of await inFolder('journal', (folder) => folder.list())) {
    if (fileOf(from) <= name && name <= fileOf(to))
      await inFolder('journal', (folder) => changeFile(folder, name, withReplacements));
  }
  return replaced.flat();
}

export const deleteRecords = (matches: (record: JournalRecord) => boolean, period?: Period): Promise<JournalRecord[]> =>
  replaceRecords(matches, () => [], period);

export const deleteJournal = (): Promise<void> =>
  inFolder('journal', async (folder) => {
    for (const name of await folder.list()) await folder.remove(name);
  });
