import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { withoutRemoved } from '../../../core/agenda/removals.js';
import { recount } from '../../../core/journal/counting.js';
import { recordKey } from '../../../core/journal/records.js';
import { addRecords, deleteRecords } from '../../storage/journal.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { type Task, task } from '../work.js';
import { publishJournal } from './journal-summary.js';

/** Says whether the journal changed. It is opened only then. */
async function count(agenda: AgendaMeeting[]): Promise<boolean> {
  if ((await currentPolicy()).isUnknown) return false;
  const [{ journal }, countingSince, removals, { counted: before }] = await Promise.all([
    currentSettings(),
    local.get('countingSince'),
    local.get('removals'),
    session.get('journal'),
  ]);
  const now = Date.now();
  // A clock that ran ahead must not stop the counting until the true time catches up.
  const since = journal ? Math.min(countingSince || now, now) : 0;
  await local.set({ countingSince: since });
  if (!journal) return false;

  const notRemoved = withoutRemoved(before, removals);
  const { counted, added, withdrawn } = recount(agenda, { before, notRemoved }, { since, now });
  const hasChanged = added.length + withdrawn.length > 0;
  await addRecords(added);
  for (const meeting of withdrawn)
    await deleteRecords((record) => recordKey(record) === recordKey(meeting), {
      from: meeting.start,
      to: meeting.start,
    });
  await session.update('journal', (summary) => ({ ...summary, counted }));
  return hasChanged;
}

/** A task, so that a slow or broken journal cannot hold up a nudge. What fails is counted at the next update. */
export const countMeetings = (agenda: AgendaMeeting[]): Task =>
  task('count meetings', async () => ((await count(agenda)) ? publishJournal(undefined) : undefined));
