import { ofKind, type Subscription } from '../../../../core/agenda/subscriptions.js';
import { userZone } from '../../../../core/calendar/zone.js';
import type { Commands } from '../../../../core/extension/commands.js';
import { FaultError } from '../../../../core/faults.js';
import {
  importedTexts,
  removeSubscription,
  savedSubscriptions,
  saveSubscription,
} from '../../../storage/subscriptions.js';
import { currentSettings } from '../../settings/settings.js';
import { change, type Handlers, task } from '../../work.js';
import { forgetSources, recordOutcome } from '../store.js';
import { outcomeOfFile } from './source.js';

/** The saved copies of the calendar in this file. Throws if one of them is newer. */
async function earlierCopies(name: string, texts: string[]): Promise<Subscription[]> {
  const files = ofKind(await savedSubscriptions(), 'file');
  if (files.length === 0) return [];
  const { editionOf, isOlder, isSameCalendar } = await import('../../../../core/calendar/ics/copies.js');
  const added = editionOf(name, texts);
  const copies: Subscription[] = [];
  for (const file of files) {
    const keptTexts = await importedTexts(file.id);
    const kept = keptTexts && editionOf(file.name, keptTexts);
    if (kept ? !isSameCalendar(added, kept) : file.name !== name) continue;
    if (kept && isOlder(added, kept)) throw new FaultError({ code: 'file-older', name: file.name });
    copies.push(file);
  }
  return copies;
}

export const fileCommands = {
  addFile: ({ name, texts }) =>
    task('import a calendar', async () => {
      if (!(await currentSettings()).readFeeds) throw new FaultError({ code: 'feeds-off' });
      const { readWeek } = await import('../../../../core/agenda/read-week.js');
      // Read before saving, so that a bad file does not replace a good one.
      const reading = readWeek(texts, Date.now(), userZone());
      const [replaced, ...duplicates] = await earlierCopies(name, texts);
      const id = replaced?.id ?? `feed ${crypto.randomUUID()}`;
      return change(async () => {
        await saveSubscription({ kind: 'file', id, name, importedAt: Date.now() }, texts);
        for (const duplicate of duplicates) await removeSubscription(duplicate.id);
        await forgetSources(duplicates.map((duplicate) => duplicate.id));
        await recordOutcome(id, outcomeOfFile(id, reading));
        return { replaced: replaced?.name };
      });
    }),
} satisfies Partial<Handlers<Commands>>;
