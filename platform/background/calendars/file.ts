import { statusOf } from '../../../core/agenda/calendar-state.js';
import { TRUST } from '../../../core/agenda/entry.js';
import type { Outcome } from '../../../core/agenda/outcomes.js';
import { type CalendarFile, ofKind, type Subscription, withDistinctNames } from '../../../core/agenda/subscriptions.js';
import { hasNothingAhead, READ_WEEK_AGAIN_AFTER } from '../../../core/agenda/window.js';
import type { Reading } from '../../../core/calendar/types.js';
import { userZone } from '../../../core/calendar/zone.js';
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import {
  importedTexts,
  removeSubscription,
  savedSubscriptions,
  saveSubscription,
} from '../../storage/subscriptions.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Handlers, task } from '../work.js';
import { type CalendarSource, type ListSources, LOST, lostSource } from './source.js';
import { forgetSources, recordOutcome } from './store.js';

const outcomeOfFile = (id: string, reading: Reading): Outcome => ({
  reading,
  from: { id, calendar: id, trust: TRUST.feed },
  problem: hasNothingAhead(reading, Date.now()) && 'nothing-ahead',
});

const fileSource = ({ id, name, importedAt }: CalendarFile): CalendarSource => ({
  id,
  hosts: [],
  async read() {
    const { readWeek } = await import('../../../core/agenda/read-week.js');
    try {
      const texts = await importedTexts(id);
      return texts ? outcomeOfFile(id, readWeek(texts, Date.now(), userZone())) : { failure: LOST };
    } catch {
      // It was read whole before it was saved, so it has been damaged since.
      return { failure: LOST };
    }
  },
  nextReadAt: ({ triedAt }) => triedAt + READ_WEEK_AGAIN_AFTER,
  status: (state) => ({ id, kind: 'file', name, importedAt, ...statusOf(state) }),
  remove: () => removeSubscription(id),
});

export const fileSources: ListSources = ({ readFeeds }, saved) =>
  withDistinctNames(readFeeds ? ofKind(saved, 'file') : []).map((file) =>
    file.kind === 'lost' ? lostSource(file, 'file') : fileSource(file),
  );

/** The saved copies of the calendar in this file. Throws if one of them is newer. */
async function earlierCopies(name: string, texts: string[]): Promise<Subscription[]> {
  const files = ofKind(await savedSubscriptions(), 'file');
  if (files.length === 0) return [];
  const { editionOf, isOlder, isSameCalendar } = await import('../../../core/calendar/ics/copies.js');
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
      const { readWeek } = await import('../../../core/agenda/read-week.js');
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
