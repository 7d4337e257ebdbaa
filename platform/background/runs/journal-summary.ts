import { userZone } from '../../../core/calendar/zone.js';
import { byStart, type JournalEntry } from '../../../core/journal/entry.js';
import { recentWeeks } from '../../../core/journal/insights.js';
import { recentIntentions } from '../../../core/journal/intentions.js';
import { byKind } from '../../../core/journal/records.js';
import { DAY, toIso } from '../../../core/time.js';
import { monthsBackwards } from '../../storage/journal.js';
import { session } from '../../storage/session.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change } from '../work.js';

const ENTRIES_FOR_HINTS = 20;

/** Newest first: enough for the hints, and all of this week's. */
async function latestEntries(now: number): Promise<JournalEntry[]> {
  const beforeThisWeek = toIso(now - 8 * DAY);
  let entries: JournalEntry[] = [];
  for await (const records of monthsBackwards()) {
    entries = entries.concat(byKind(records).entries.sort(byStart).reverse());
    if (entries.length >= ENTRIES_FOR_HINTS && (entries.at(-1)?.startedAt ?? '') < beforeThisWeek) break;
  }
  return entries;
}

/** Call it after each change to the journal. The next overview tells the pages. */
export const updateSummary = (): Promise<void> =>
  session.update('journal', async (journal) => {
    const now = Date.now();
    const entries = await latestEntries(now);
    return {
      ...journal,
      revision: Math.max(now, journal.revision + 1),
      recentIntentions: recentIntentions(entries.slice(0, ENTRIES_FOR_HINTS)),
      latestWeek: recentWeeks(entries, now, userZone()).at(-1),
    };
  });

/** Ends work that changed the journal outside the lock. */
export async function publishJournal<Result = void>(result: Result): Promise<Change<Result>> {
  await updateSummary();
  return change(() => Promise.resolve(result));
}

/** The first summary in a run of the browser. */
export async function summariseJournal(): Promise<void> {
  const [settings, journal] = await Promise.all([currentSettings(), session.get('journal')]);
  if (settings.journal && !journal.revision) await updateSummary();
}
