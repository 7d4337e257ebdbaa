// The journal as files: JSON, which can be imported again, and CSV for a spreadsheet.
import * as v from 'valibot';
import { FaultError } from '../faults.js';
import { isGarbled } from '../text-file.js';
import { inBatches } from './batches.js';
import { byStart, EntrySchema, type JournalEntry, wholeSeconds } from './entry.js';
import { byKind, CountedMeetingSchema, type JournalRecord, ReflectionSchema, oldestFirst } from './records.js';

const KIND = 'warmup-agent-journal';
const JOURNAL_FORMAT = 2;
const LARGEST_IMPORT = 50 * 1024 * 1024;

/** An advisor's own U+FFFD is escaped, so that the import does not take it for damage. */
const toLine = (record: JournalRecord): string => JSON.stringify(record).replaceAll('\uFFFD', '\\ufffd');

/** One record a line: readable, and far smaller than indented JSON. */
export function toJson(records: JournalRecord[]): string {
  const lists = Object.entries<JournalRecord[]>({ ...byKind(records) }).map(
    ([kind, list]) => `"${kind}":[\n${list.map(toLine).join(',\n')}\n]`,
  );
  return `{"kind":"${KIND}","format":${JOURNAL_FORMAT},${lists.join(',')}}\n`;
}

/** The journal in as few files as the import's limit allows: nearly always one. */
export function toJsonFiles(records: JournalRecord[]): string[] {
  const encoder = new TextEncoder();
  const bytesOf = (record: JournalRecord): number => encoder.encode(`${toLine(record)},\n`).length;
  const files = [...inBatches(oldestFirst(records), LARGEST_IMPORT - toJson([]).length, bytesOf)].map(toJson);
  return files.length > 0 ? files : [toJson([])];
}

export function refuseLargeImport(size: number): void {
  if (size > LARGEST_IMPORT) throw new FaultError({ code: 'import-too-large' });
}

function parseJson(text: string): unknown {
  // trim() takes a byte-order mark too.
  const json = text.trim();
  if (!json) throw new FaultError({ code: 'import-empty' });
  try {
    return JSON.parse(json);
  } catch {
    if (json.slice(0, 2).includes('\0')) throw new FaultError({ code: 'import-not-utf8' });
    throw new FaultError({ code: json.startsWith('{') ? 'import-broken-json' : 'import-not-json' });
  }
}

const ListSchema = v.array(v.unknown());
const FileSchema = v.object({
  kind: v.literal(KIND),
  format: v.pipe(v.number(), v.minValue(1)),
  entries: ListSchema,
  reflections: v.optional(ListSchema),
  meetings: v.optional(ListSchema),
});

function parseEach(
  name: string,
  schema: v.GenericSchema<unknown, JournalRecord>,
  list: unknown[] = [],
): JournalRecord[] {
  return list.map((record, index) => {
    const { success, output, issues } = v.safeParse(schema, record);
    if (success) return output;
    const field = v.getDotPath(issues[0]) ?? name;
    throw new FaultError({ code: 'import-bad-record', list: name, number: index + 1, field });
  });
}

/** All of a file or none of it: throws naming the first bad record and its field. */
export function fromJson(text: string): JournalRecord[] {
  refuseLargeImport(text.length);
  const file = parseJson(text);
  if (isGarbled(text)) throw new FaultError({ code: 'import-not-utf8' });
  if (!v.is(FileSchema, file)) throw new FaultError({ code: 'import-not-journal' });
  // A format only ever adds optional fields and lists, so an earlier one needs no converting.
  if (file.format > JOURNAL_FORMAT) throw new FaultError({ code: 'import-newer-format', format: file.format });
  return [
    ...parseEach('entries', EntrySchema, file.entries),
    ...parseEach('reflections', ReflectionSchema, file.reflections),
    ...parseEach('meetings', CountedMeetingSchema, file.meetings),
  ];
}

const COLUMNS: Record<string, (entry: JournalEntry) => string | number | boolean | null | undefined> = {
  id: ({ id }) => id,
  started_at: ({ startedAt }) => startedAt,
  duration_seconds: ({ durationMs }) => wholeSeconds(durationMs),
  status: ({ status }) => status,
  branch: ({ branch }) => branch,
  did_breathe: ({ didBreathe }) => didBreathe,
  abandoned_at: ({ abandonedAt }) => abandonedAt,
  meeting_type: ({ answers }) => answers?.meetingType,
  intention: ({ answers }) => answers?.intention,
  client_feeling: ({ answers }) => answers?.clientFeeling,
  model_reply: ({ model }) => model?.reply,
  model_verdict: ({ model }) => model?.verdict,
  pace: ({ pace }) => pace,
};

/** A leading apostrophe keeps a spreadsheet from running the cell. Where the list separator is ";", one begins a cell too. */
function cell(value: string): string {
  const text = value.replace(/(^|[;\t\r\n])(?=[ "\u00a0\u3000]{0,20}[=+\-@＝＋－＠])|^(?=\s)/g, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With a byte-order mark, without which Excel misreads accents. */
export function toCsv(records: JournalRecord[]): string {
  const rows = byKind(records)
    .entries.sort(byStart)
    .map((entry) => Object.values(COLUMNS).map((column) => cell(String(column(entry) ?? ''))));
  return `\ufeff${[Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}
