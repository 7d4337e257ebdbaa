// The three places that hold data can each be lost alone, so each is marked as in use and a missing mark shows a loss.
import type { Fault } from '../../core/faults.js';
import { local, repairLocal, session } from './areas.js';
import { bookkeeping } from './bookkeeping.js';
import { single } from './database.js';
import { FOLDERS, inFolder } from './files.js';
import { raiseNotice } from './notices.js';
import { removeUnlistedTexts } from './subscriptions.js';

const MARK = 'in-use';

/** The marks are written in this order, so an interrupted first start never looks like a loss. */
export async function checkMarks(): Promise<void> {
  const [inDatabase, { isInUse: inLocal }, inFiles] = await Promise.all([
    single.get('isInUse').catch(console.warn),
    local.get('isInUse'),
    inFolder('state', (folder) => folder.read(MARK)).catch(console.warn),
  ]);
  if (!inDatabase && (inLocal || inFiles)) await raiseNotice('database-lost');
  if (!inLocal && inFiles) await raiseNotice('settings-lost');
  if (!inDatabase) await single.set('isInUse', true);
  if (!inLocal) await local.set({ isInUse: true });
  if (!inFiles) await inFolder('state', (folder) => folder.write(MARK, 'yes'));
}

export async function checkFiles(): Promise<void> {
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

/** What the overview says of storage. */
export async function storageFaults(): Promise<Fault[]> {
  // storage.local can be emptied while the browser runs.
  if (!(await local.get('isInUse')).isInUse) await checkMarks().catch(console.warn);
  if (await repairLocal()) await raiseNotice('storage-repaired');
  const [notices, { unsaved }] = await Promise.all([bookkeeping.get('notices'), session.get('unsaved')]);
  const codes = Object.keys(unsaved).length > 0 ? [...notices, 'disk-full' as const] : notices;
  return codes.map((code) => ({ code }));
}
