// What is kept on disk, and in some browsers open to content scripts: never a title, a name or a secret.
// The disk outlives releases and crashes, so each value is checked as it is read, and damage costs only what it touched.
import * as v from 'valibot';
import { FreshnessSchema } from '../../core/agenda/freshness.js';
import { RememberedTimeSchema } from '../../core/agenda/remembered.js';
import { NOTICES } from '../../core/faults.js';
import { EntrySchema } from '../../core/journal/entry.js';
import { RetentionClockSchema } from '../../core/journal/retention.js';
import type { RunReport } from '../../core/runs/run-report.js';

const listOf = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((items) => items.filter((each): each is Item => v.is(item, each))),
  );

const recordOf = <Value>(value: v.GenericSchema<Value>): v.GenericSchema<unknown, Record<string, Value>> =>
  v.pipe(
    v.fallback(v.record(v.string(), v.unknown()), {}),
    v.transform((record) =>
      Object.fromEntries(Object.entries(record).filter((pair): pair is [string, Value] => v.is(value, pair[1]))),
    ),
  );

const SITE = /^https?:\/\/[^/*\s]+\/\*$/;

const RememberedSchema = v.object({
  times: listOf(RememberedTimeSchema),
  /** By the id of the source. */
  freshness: recordOf(FreshnessSchema),
});

export const NOTHING_REMEMBERED: v.InferOutput<typeof RememberedSchema> = { times: [], freshness: {} };

export const LOCAL_VALUES = {
  /** Only what the advisor chose is stored, so a default can improve and a firm's default can apply. */
  settings: v.fallback(v.object({ version: v.fallback(v.number(), 1), chosen: v.record(v.string(), v.unknown()) }), {
    version: 1,
    chosen: {},
  }),
  /** Its absence shows that storage.local was lost. */
  isInUse: v.fallback(v.boolean(), false),
  /** The names of the migrations that have run. */
  migrated: listOf(v.string()),
  /** The names of the files in each folder. */
  savedFiles: recordOf(v.array(v.string())),
  notices: listOf(v.picklist(NOTICES)),
  retentionClock: v.fallback(v.nullable(RetentionClockSchema), null),
  welcomed: v.fallback(v.boolean(), false),
  /** When a forced install first found no policy. */
  policyAwaitedSince: v.fallback(v.number(), 0),
  /** The browser's last answer was that there is none. */
  hadNoPolicy: v.fallback(v.boolean(), false),
  ledger: recordOf(v.number()),
  /** Hashes of the advisor's corrections to kinds. */
  marks: listOf(v.string()),
  removals: recordOf(v.number()),
  pausedAt: v.fallback(v.number(), 0),
  pausedUntil: v.fallback(v.number(), 0),
  sites: listOf(v.pipe(v.string(), v.regex(SITE), v.url())),
  /** Which calendar pages have ever been read, so that a restart can say which have not been read since. */
  pagesSeen: listOf(v.string()),
  /** The host on which each was last read, to open it again. */
  pageHosts: recordOf(v.pipe(v.string(), v.regex(/^[\w.-]+(?::\d+)?$/))),
  pageCalendars: listOf(
    v.object({
      id: v.string(),
      source: v.string(),
      isMine: v.boolean(),
      decidedBy: v.picklist(['advisor', 'page', 'nobody']),
    }),
  ),
  memory: v.fallback(RememberedSchema, NOTHING_REMEMBERED),
  /** The starts of the latest working days on which the calendars were checked. */
  checkedDays: listOf(v.number()),
  /** Only says which offer is next, so it goes no higher than six. */
  completedRuns: v.fallback(v.number(), 0),
  /** When the journal was switched on or emptied, or 0 while it is off. Earlier meetings are not counted. */
  countingSince: v.fallback(v.number(), 0),
  declinedOffers: listOf(v.string()),
  /** Outcomes of open runs, only while the journal or the export is on. */
  unrecorded: listOf(v.custom<RunReport>((report) => v.is(v.object(EntrySchema.entries), report))),
};

export type Local = { [Key in keyof typeof LOCAL_VALUES]: v.InferOutput<(typeof LOCAL_VALUES)[Key]> };
