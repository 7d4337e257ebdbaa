// Every way in which something leaves the journal.
import type { Commands } from '../../../core/extension/commands.js';
import { belongsToRun, byKind, holdsAnswers, timeOf, withoutAnswers } from '../../../core/journal/records.js';
import { checkClock, daysKept, trustedTime } from '../../../core/journal/retention.js';
import { DAY, toIso } from '../../../core/time.js';
import { deleteJournal, deleteRecords, replaceRecords } from '../../storage/journal.js';
import { local } from '../../storage/local.js';
import { deleteUnmovedJournal } from '../../storage/migrations/journal-database.js';
import { session } from '../../storage/session.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change, type Handlers } from '../work.js';
import { publishJournal, updateSummary } from './journal-summary.js';

/** The instant before which nothing is kept. Empty if everything is. */
export async function keptSince(): Promise<string> {
  const { locked, isUnknown } = await currentPolicy();
  if (isUnknown) return '';
  const days = daysKept(await currentSettings(), locked);
  const retentionClock = days ? checkClock(await local.get('retentionClock'), Date.now()) : null;
  // Deleting must go on when the disk is full.
  await local.set({ retentionClock }).catch(console.warn);
  return retentionClock ? toIso(trustedTime(retentionClock) - days * DAY) : '';
}

export async function applyRetention(): Promise<Change | undefined> {
  const since = await keptSince();
  const deleted = since && (await deleteRecords((record) => timeOf(record) < since, { to: since }));
  return deleted.length > 0 ? publishJournal(undefined) : undefined;
}

/** Held from reading the setting to writing the answers, and from deleting them to switching the setting off. */
export const withAnswersLock = async <Result>(use: () => Promise<Result>): Promise<Result> =>
  await navigator.locks.request('answers', use);

/** When the advisor switches answer history off. The outcomes stay. */
export async function deleteAnswers(): Promise<void> {
  if ((await replaceRecords(holdsAnswers, withoutAnswers)).length > 0) await updateSummary();
}

// An intention that is being carried goes too, or its reflection would bring it back.
export const deletingCommands = {
  async deleteEntry(id) {
    const { entries, reflections } = byKind(await deleteRecords((record) => belongsToRun(record, id)));
    const text = entries[0]?.answers?.intention.trim();
    await updateSummary();
    return change(async () => {
      await session.update('intentions', (all) => all.filter((each) => each.runId !== id && each.text !== text));
      return reflections;
    });
  },

  deleteJournal: () =>
    change(async () => {
      await session.set({ intentions: [] });
      await session.update('journal', (journal) => ({ ...journal, emptiedAt: Date.now() }));
      await deleteJournal();
      await deleteUnmovedJournal().catch(console.warn);
      await updateSummary();
      // Or today's meetings would be counted again, without their warm-ups.
      await local.set({ countingSince: 0 });
    }),
} satisfies Partial<Handlers<Commands>>;
