import { meetingsOf } from '../../../core/agenda/agenda.js';
import { userZone } from '../../../core/calendar/zone.js';
import { messageOf } from '../../../core/errors.js';
import type { Commands } from '../../../core/extension/commands.js';
import type { RunReport } from '../../../core/extension/open-runs.js';
import { FaultError } from '../../../core/faults.js';
import { cutEach, EntrySchema, LONGEST_ANSWER, outcomeOf, withinLimits } from '../../../core/journal/entry.js';
import { holdsName, nameWords } from '../../../core/journal/names.js';
import {
  holdsAnswers,
  type JournalRecord,
  type Reflection,
  ReflectionSchema,
  timeOf,
  withoutAnswers,
} from '../../../core/journal/records.js';
import { daysKept } from '../../../core/journal/retention.js';
import type { Settings } from '../../../core/settings/settings.js';
import { DAY, toIso } from '../../../core/time.js';
import { parseNamed } from '../../../core/validate.js';
import { clientHash } from '../../storage/journal/client-hash.js';
import { entryOf, lastIntentionWith } from '../../storage/journal/read.js';
import { appendRecords, deleteEntry, deleteEverything, deleteSomeBefore } from '../../storage/journal/write.js';
import { local, session } from '../../storage/areas.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change, type Handlers } from '../work.js';
import { announceChange } from './journal-summary.js';

export async function summariseJournal(): Promise<void> {
  const [settings, { journal }] = await Promise.all([currentSettings(), session.get('journal')]);
  // Hints are a nicety: a journal that cannot be read must not stop a nudge.
  if (settings.journal && !journal.revision) await announceChange().catch(console.warn);
}

/** Empty if everything is kept. */
async function keptSince(): Promise<string> {
  const days = daysKept(await currentSettings(), (await currentPolicy()).locked);
  return days ? toIso(Date.now() - days * DAY) : '';
}

async function append(records: JournalRecord[]): Promise<number> {
  try {
    return await appendRecords(records, userZone());
  } catch (error) {
    const isFull = error instanceof Error && error.name === 'QuotaExceededError';
    throw new Error(
      `The journal could not be written: ${isFull ? 'this computer’s disk is full.' : messageOf(error)}`,
      { cause: error },
    );
  }
}

/** What answer history adds to an outcome. Of the client's name, only a hash is kept. */
async function historyOf({ answers, model, clientName }: RunReport): Promise<object> {
  const [client, { agenda }] = await Promise.all([clientHash(clientName), session.get('agenda')]);
  const intention = answers?.intention.slice(0, LONGEST_ANSWER) ?? '';
  return {
    ...(client && { client }),
    ...((answers?.meetingType || intention) && { answers, model }),
    ...(holdsName(intention, nameWords(meetingsOf(agenda, Date.now()), clientName)) && { holdsName: true }),
  };
}

export async function journalRun(report: RunReport, settings: Settings): Promise<void> {
  if (!settings.journal) return;
  const entry = { ...outcomeOf(report), ...(settings.answerHistory && (await historyOf(report))) };
  await append([withinLimits(parseNamed(EntrySchema, entry, 'Report'))]);
  await announceChange();
}

/**
 * Call it inside `update()`. `about` is for an intention set ahead; without it the reflection is on the run's own
 * meeting and intention. The first answer for a run and a meeting stands.
 */
export async function journalReflection(
  runId: string,
  answer: Reflection['answer'],
  about: Pick<Reflection, 'meetingStart' | 'intention'> = {},
): Promise<void> {
  const { journal, answerHistory } = await currentSettings();
  if (!journal) return;
  const run = await entryOf(runId);
  const meetingStart = about.meetingStart ?? run?.meetingStart;
  const isRunsOwn = !about.meetingStart || Date.parse(about.meetingStart) === Date.parse(run?.meetingStart ?? '');
  const intention = about.intention ?? (isRunsOwn ? run?.answers?.intention : undefined);
  const reflection = {
    runId,
    reflectedAt: toIso(Date.now()),
    answer,
    ...(meetingStart && { meetingStart }),
    ...(answerHistory && intention && cutEach({ intention }, LONGEST_ANSWER)),
  };
  await append([parseNamed(ReflectionSchema, reflection, 'Reflection')]);
  await announceChange();
}

/** Call it outside the update lock: years of entries take a while, and nudges must go on. */
export async function applyRetention(): Promise<Change | void> {
  let deleted = 0;
  // The period is read again each time, so that lengthening it stops the deleting.
  for (let since = await keptSince(); since; since = await keptSince()) {
    const count = await deleteSomeBefore(since);
    if (count === 0) break;
    deleted += count;
  }
  if (deleted > 0) return change(announceChange);
}

export const journalCommands = {
  async importJournal(records) {
    const settings = await currentSettings();
    if (!settings.journal) throw new FaultError({ code: 'journal-off' });
    const barsAnswers = (await currentPolicy()).locked.includes('answerHistory');
    const since = await keptSince();
    const kept = records.filter((record) => timeOf(record) >= since);
    const added = await append(barsAnswers ? kept.map(withoutAnswers) : kept);
    const result = {
      added,
      duplicates: kept.length - added,
      tooOld: records.length - kept.length,
      answersLeftOut: barsAnswers && kept.some(holdsAnswers),
    };
    return change(async () => {
      // The entries are in, whatever becomes of telling the pages.
      await announceChange().catch(console.warn);
      return result;
    });
  },
  deleteEntry: (id) =>
    change(async () => {
      const reflections = await deleteEntry(id);
      await announceChange();
      return reflections;
    }),
  restoreEntry: (entry, reflections = []) => change(() => append([entry, ...reflections]).then(announceChange)),
  deleteJournal: () =>
    change(async () => {
      await deleteEverything();
      // Or today's meetings would be counted again, without their warm-ups.
      await local.set({ countingSince: 0 });
      await announceChange();
    }),
  async lastIntention(clientName) {
    const client = (await currentSettings()).answerHistory ? await clientHash(clientName) : undefined;
    return client && lastIntentionWith(client);
  },
} satisfies Partial<Handlers<Commands>>;
