import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { withoutRemoved } from '../../../core/agenda/removals.js';
import { recount } from '../../../core/journal/counting.js';
import { local, session } from '../../storage/areas.js';
import { changeMeetings } from '../../storage/journal/write.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Task, task } from '../work.js';
import { announceChange } from './journal-summary.js';

/** Says whether the journal changed. It opens the database only then. */
async function count(agenda: AgendaMeeting[]): Promise<boolean> {
  if ((await currentPolicy()).isUnknown) return false;
  const [{ journal }, { countingSince, removals }, { countedMeetings: before }] = await Promise.all([
    currentSettings(),
    local.get('countingSince', 'removals'),
    session.get('countedMeetings'),
  ]);
  const now = Date.now();
  // A clock that ran ahead must not stop the counting until the true time catches up.
  const since = journal ? Math.min(countingSince || now, now) : 0;
  if (since !== countingSince) await local.set({ countingSince: since });
  if (!journal) return false;

  const standing = withoutRemoved(before, removals);
  const { counted, added, withdrawn } = recount(agenda, { before, standing }, { since, now });
  const hasChanged = added.length + withdrawn.length > 0;
  if (hasChanged) await changeMeetings(added, withdrawn);
  await session.set({ countedMeetings: counted });
  return hasChanged;
}

/** A task, so that a slow or broken journal cannot hold up a nudge. What fails is counted at the next update. */
export const meetingCountTasks = (agenda: AgendaMeeting[]): Promise<Task[]> =>
  Promise.resolve([task('count meetings', async () => ((await count(agenda)) ? change(announceChange) : undefined))]);
