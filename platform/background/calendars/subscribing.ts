import { type CalendarFile, type Feed, feedFrom } from '../../../core/agenda/feeds.js';
import { withSignIn } from '../../../core/agenda/subscriptions.js';
import { isPassing } from '../../../core/calendar/feed/failures.js';
import { editionOf, isOlder, isSameCalendar } from '../../../core/calendar/ics/copies.js';
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import { savedSubscriptions, saveSubscription } from '../../storage/secrets.js';
import { inVault } from '../../storage/vault.js';
import { change, type Handlers, task } from '../work.js';
import { parse, read, record } from './feeds.js';
import { forgetCalendars } from './readings.js';
import { currentSettings } from '../settings/settings.js';

const newId = (): string => `feed ${crypto.randomUUID()}`;

async function refuseIfOff(): Promise<void> {
  if (!(await currentSettings()).readFeeds) throw new FaultError({ code: 'feeds-off' });
}

export async function unsubscribe(id: string): Promise<void> {
  await inVault(async (vault) => {
    await vault.delete('files', id);
    await vault.delete('subscriptions', id);
  });
  await forgetCalendars((calendar) => calendar === id);
}

/** The saved copies of the calendar in this file. Throws if one of them is newer. */
async function earlierCopies(name: string, texts: string[]): Promise<CalendarFile[]> {
  const files = (await savedSubscriptions()).filter((other) => other.kind === 'file');
  if (files.length === 0) return [];
  const added = editionOf(name, texts);
  const copies: CalendarFile[] = [];
  for (const file of files) {
    const kept = editionOf(file.name, (await inVault((vault) => vault.get('files', file.id))) ?? []);
    if (!isSameCalendar(added, kept)) continue;
    if (isOlder(added, kept)) throw new FaultError({ code: 'file-older', name: file.name });
    copies.push(file);
  }
  return copies;
}

export const subscribingCommands = {
  addFeed({ address, ...typed }) {
    const added = feedFrom(address, newId());
    return task(`add ${added.url}`, async () => {
      await refuseIfOff();
      const earlier = (await savedSubscriptions()).find(
        (other): other is Feed => other.kind === 'feed' && other.url === added.url,
      );
      const feed = { ...withSignIn(added, typed, earlier), id: earlier?.id ?? added.id };
      const outcome = await read(feed);
      // A mistyped address is not kept, and a mistyped password does not replace one that worked.
      if (outcome.failure && !isPassing(outcome.failure)) return outcome.failure;
      return change(async () => {
        await saveSubscription(feed);
        await record(feed, outcome);
        return outcome.failure;
      });
    });
  },

  async addFile({ name, texts }) {
    await refuseIfOff();
    const added: CalendarFile = { kind: 'file', id: newId(), name, importedAt: Date.now() };
    // Read before saving, so that a bad file does not replace a good one.
    const outcome = parse(added, { status: 'fresh', texts });
    if (outcome.failure) throw new Error(outcome.failure.message);
    const [replaced, ...duplicates] = await earlierCopies(name, texts);
    const file = { ...added, id: replaced?.id ?? added.id };
    return change(async () => {
      await saveSubscription(file, texts);
      for (const { id } of duplicates) await unsubscribe(id);
      await record(file, outcome);
      return { replaced: replaced?.name };
    });
  },
} satisfies Partial<Handlers<Commands>>;
