import { feedFrom, type FeedState, readWeek, type Subscription } from '../../core/agenda/feeds.js';
import { userZone } from '../../core/calendar/zone.js';
import type { Commands, Handlers } from '../../core/extension/commands.js';
import { inVault } from '../vault.js';
import { refreshFeeds, stateOf } from './feeds.js';
import { forgetCalendars } from './readings.js';
import { currentSettings } from './settings.js';
import { update } from './update.js';

const originOf = (subscription: Subscription): string =>
  subscription.kind === 'feed' ? subscription.url : subscription.name;

/** Adding the same address or file name again replaces it. */
async function subscribe(added: Subscription, texts?: string[]): Promise<FeedState> {
  const id = await update(async () => {
    if (!(await currentSettings()).readFeeds) throw new Error('Calendar addresses and files are switched off.');
    return inVault(async (vault) => {
      const { id } =
        (await vault.getAll('subscriptions')).find((other) => originOf(other) === originOf(added)) ?? added;
      const saving = vault.transaction(['subscriptions', 'files'], 'readwrite');
      await Promise.all([
        saving.objectStore('subscriptions').put({ ...added, id }),
        texts && saving.objectStore('files').put(texts, id),
        saving.done,
      ]);
      return id;
    });
  });
  await refreshFeeds((subscription) => subscription.id === id);
  return stateOf(id);
}

const newId = (): string => `feed ${crypto.randomUUID()}`;

export async function unsubscribe(id: string): Promise<void> {
  await inVault(async (vault) => {
    await vault.delete('files', id);
    await vault.delete('subscriptions', id);
  });
  await forgetCalendars((calendar) => calendar === id);
}

export const subscribingCommands = {
  async addFeed({ address, username, password }) {
    const typed = username || password ? { username, password } : {};
    const state = await subscribe({ ...feedFrom(address, newId()), ...typed });
    return state.health.failure;
  },

  async addFile({ name, texts }) {
    // Read before saving, so that a bad file does not replace a good one.
    readWeek(texts, Date.now(), userZone());
    await subscribe({ kind: 'file', id: newId(), name }, texts);
  },
} satisfies Partial<Handlers<Commands>>;
