// This folder is the only code that knows how earlier releases stored their data.
import { dismissNotices, local, raiseNotice } from '../local.js';
import { noteCompanionChanged } from '../session.js';
import { moveJournal } from './journal-database.js';
import { dropFormerDefaults, moveOffers } from './preferences.js';
import { moveVault } from './vault-database.js';

/** In the order in which they were written: add to the end. Each is safe to interrupt and to repeat. */
const MIGRATIONS = { 'word-lists': dropFormerDefaults, vault: moveVault, journal: moveJournal, offers: moveOffers };

/** Runs those that have not been run. One that fails does not hold up the others. */
export async function migrate(): Promise<void> {
  const migrated = await local.get('migrated');
  const pending = Object.entries(MIGRATIONS).filter(([name]) => !migrated.includes(name));
  let isDone = true;
  for (const [name, migration] of pending) {
    try {
      await migration();
      migrated.push(name);
      await local.set({ migrated });
    } catch (error) {
      console.warn(error);
      isDone = false;
    }
  }
  await (isDone ? dismissNotices('migration-unfinished') : raiseNotice('migration-unfinished'));
  // A page that opened first has read the companion too early.
  if (pending.length > 0) await noteCompanionChanged();
}
