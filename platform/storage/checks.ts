// The three places that hold data can each be lost alone, so each is marked as in use and a missing mark shows a loss.
import type { Fault } from '../../core/faults.js';
import { databaseValues } from './database.js';
import { FOLDERS, inFolder } from './files.js';
import { local, raiseNotice, repairLocal } from './local.js';
import { migrate } from './migrations/migrate.js';
import { session } from './session.js';
import { removeUnlistedTexts } from './subscriptions.js';

const MARK = 'in-use';

/** The marks are written in this order, so an interrupted first start never looks like a loss. */
async function checkForLostStores(): Promise<void> {
  const [inDatabase, inLocal, inFiles] = await Promise.all([
    databaseValues.get('isInUse').catch(console.warn),
    local.get('isInUse'),
    inFolder('state', (folder) => folder.read(MARK)).catch(console.warn),
  ]);
  if (!inDatabase && (inLocal || inFiles)) await raiseNotice('database-lost');
  if (!inLocal && inFiles) await raiseNotice('settings-lost');
  if (!inDatabase) await databaseValues.set('isInUse', true);
  if (!inLocal) await local.set({ isInUse: true });
  if (!inFiles) await inFolder('state', (folder) => folder.write(MARK, 'yes'));
}

async function checkForLostFiles(): Promise<void> {
  for (const name of FOLDERS) {
    await inFolder(name, async (folder) => {
      const lost = await folder.check();
      // A lost calendar stays listed, and says so itself until it is removed.
      if (lost.length === 0 || (name !== 'journal' && name !== 'secrets')) return;
      await raiseNotice(name === 'journal' ? 'journal-damaged' : 'secret-lost');
      for (const file of lost) await folder.remove(file);
    });
  }
  await removeUnlistedTexts();
}

/** storage.local can be emptied or damaged while the browser runs. */
export async function checkLocal(): Promise<void> {
  if (!(await local.get('isInUse'))) await checkForLostStores().catch(console.warn);
  await repairLocal();
}

export async function storageFaults(): Promise<Fault[]> {
  const [notices, unsaved] = await Promise.all([local.get('notices'), session.get('unsaved')]);
  const codes = Object.keys(unsaved).length > 0 ? [...notices, 'disk-full' as const] : notices;
  return codes.map((code) => ({ code }));
}

/**
 * Once in each run of the browser, before the worker uses stored data: looks for what was lost, and runs the
 * migrations that an update has brought. It never fails, since nudges must go on.
 */
export async function prepareStorage(): Promise<void> {
  await checkForLostStores().catch(console.warn);
  await checkForLostFiles().catch(console.warn);
  await migrate();
}
