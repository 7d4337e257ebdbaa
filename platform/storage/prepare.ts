import { session } from './areas.js';
import { checkFiles, checkMarks } from './losses.js';
import { migrate } from './migrations/migrate.js';
import { dismissNotices, raiseNotice } from './notices.js';

/**
 * Once in each run of the browser, before the worker uses stored data: looks for what was lost, and runs the
 * migrations that an update has brought. It never fails, since nudges must go on.
 */
export async function prepareStorage(): Promise<void> {
  await checkMarks().catch(console.warn);
  await checkFiles().catch(console.warn);
  const { hasRun, isDone } = await migrate();
  await (isDone ? dismissNotices('migration-unfinished') : raiseNotice('migration-unfinished'));
  // A page that opened first has read the companion too early.
  if (hasRun) await session.set({ companionRevision: Date.now() });
}
