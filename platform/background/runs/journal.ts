// What is added to the journal, and what is looked up in it.
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { meetingsOf } from '../../../core/agenda/agenda.js';
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError, messageOf } from '../../../core/faults.js';
import {
  byStart,
  cutEach,
  EntrySchema,
  LONGEST_ANSWER,
  meetingKeyOf,
  outcomeOf,
  withinLimits,
} from '../../../core/journal/entry.js';
import {
  byKind,
  holdsAnswers,
  type JournalRecord,
  type Reflection,
  ReflectionSchema,
  timeOf,
  withoutAnswers,
} from '../../../core/journal/records.js';
import { sayable } from '../../../core/ritual/context.js';
import type { RunReport } from '../../../core/runs/run-report.js';
import type { Settings } from '../../../core/settings/settings.js';
import { toIso } from '../../../core/time.js';
import { parseNamed } from '../../../core/validate.js';
import { clientHash } from '../../storage/encryption.js';
import { addRecords, monthsBackwards } from '../../storage/journal.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { currentCalendars } from '../calendars/store.js';
import { currentSettings } from '../settings/settings.js';
import type { Handlers } from '../work.js';
import { deletingCommands, keptSince, withAnswersLock } from './journal-deleting.js';
import { publishJournal, updateSummary } from './journal-summary.js';

const keepsAnswers = async (): Promise<boolean> => (await currentSettings()).answerHistory;

/** Says whether the answers were kept. */
async function add(records: JournalRecord[], mayKeepAnswers = keepsAnswers): Promise<boolean> {
  try {
    return await withAnswersLock(async () => {
      const mayKeep = await mayKeepAnswers();
      await addRecords(mayKeep ? records : records.map(withoutAnswers));
      return mayKeep;
    });
  } catch (error) {
    const isFull = error instanceof Error && error.name === 'QuotaExceededError';
    throw new FaultError(isFull ? { code: 'journal-full' } : { code: 'journal-unwritable', detail: messageOf(error) });
  }
}

/** What answer history adds to an outcome. Of the client's name, only a hash is kept. */
async function historyOf({ answers, model, clientName }: RunReport): Promise<object> {
  // Without its key the entry is only not found by its client.
  const [client, { agenda }] = await Promise.all([clientHash(clientName).catch(console.warn), currentCalendars()]);
  const { holdsName, nameWords } = await import('../../../core/journal/names.js');
  const intention = answers?.intention.slice(0, LONGEST_ANSWER) ?? '';
  return {
    ...(client ? { client } : {}),
    ...((answers?.meetingType || intention) && { answers, model }),
    ...(holdsName(intention, nameWords(meetingsOf(agenda, Date.now()), clientName)) && { holdsName: true }),
  };
}

/** A run can wait some minutes to be recorded, and must not appear in a journal that was emptied meanwhile. */
async function endedBeforeEmptying({ startedAt, durationMs }: RunReport): Promise<boolean> {
  const { emptiedAt } = await session.get('journal');
  return Date.parse(startedAt) + durationMs < emptiedAt && emptiedAt <= Date.now();
}

export async function journalRun(report: RunReport, settings: Settings): Promise<void> {
  if (!settings.journal || (await endedBeforeEmptying(report))) return;
  const entry = { ...outcomeOf(report), ...(settings.answerHistory && (await historyOf(report))) };
  await add([withinLimits(parseNamed(EntrySchema, entry, 'Report'))]);
  await updateSummary();
}

/** The first answer for a run and a meeting stands. */
export async function journalReflection(
  { runId, text: intention }: { runId: string; text: string },
  meeting: Pick<AgendaMeeting, 'id' | 'start'>,
  answer: Reflection['answer'],
): Promise<void> {
  if (!(await currentSettings()).journal) return;
  const reflection = {
    runId,
    reflectedAt: toIso(Date.now()),
    answer,
    meetingStart: meeting.start,
    meetingKey: meetingKeyOf(meeting.id),
    ...cutEach({ intention }, LONGEST_ANSWER),
  };
  await add([parseNamed(ReflectionSchema, reflection, 'Reflection')]);
  await updateSummary();
}

async function lastIntentionWith(client: string): Promise<string | undefined> {
  for await (const records of monthsBackwards()) {
    const theirs = byKind(records).entries.filter(
      (entry) => entry.client === client && entry.status === 'complete' && entry.answers?.intention,
    );
    if (theirs.length > 0) return theirs.sort(byStart).at(-1)?.answers?.intention;
  }
  return undefined;
}

export const journalCommands = {
  ...deletingCommands,

  async importJournal(records) {
    if (!(await currentSettings()).journal) throw new FaultError({ code: 'journal-off' });
    const since = await keptSince();
    const kept = records.filter((record) => timeOf(record) >= since);
    const keptAnswers = await add(kept);
    return publishJournal({
      tooOld: byKind(records).entries.length - byKind(kept).entries.length,
      answersLeftOut: !keptAnswers && kept.some(holdsAnswers),
    });
  },

  async restoreEntry(entry, reflections = []) {
    // A firm's lock, or a journal that is off, only stops new answers.
    await add([entry, ...reflections], async () => (await local.get('settings')).chosen.answerHistory !== false);
    return publishJournal(undefined);
  },

  async lastIntention(clientName) {
    const client = (await keepsAnswers()) ? await clientHash(clientName) : undefined;
    return (client && sayable(await lastIntentionWith(client))) || undefined;
  },
} satisfies Partial<Handlers<Commands>>;
