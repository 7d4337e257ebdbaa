import { ofKind } from '../../../../core/agenda/subscriptions.js';
import { type CalendarFailure, isTemporary } from '../../../../core/calendar/failure.js';
import { type Feed, feedFrom, withCredentials } from '../../../../core/calendar/feed/feed.js';
import type { Commands } from '../../../../core/extension/commands.js';
import { FaultError } from '../../../../core/faults.js';
import { savedSubscriptions, saveSubscription } from '../../../storage/subscriptions.js';
import { currentSettings } from '../../settings/settings.js';
import { change, type Handlers, type Task, task } from '../../work.js';
import { readingTaskName } from '../source.js';
import { recordOutcome } from '../store.js';
import { readFeed } from './source.js';

async function savedFeed(id: string): Promise<Feed> {
  const saved = (await savedSubscriptions()).find((each) => each.id === id);
  if (saved?.kind !== 'feed') throw new FaultError({ code: 'calendar-removed' });
  return saved;
}

/** A mistyped address is not kept, and a mistyped password does not replace one that worked. */
const readAndSave = (feed: Feed, { mustBeSaved = false } = {}): Task<CalendarFailure | undefined> =>
  task(readingTaskName(feed.id), async () => {
    if (!(await currentSettings()).readFeeds) throw new FaultError({ code: 'feeds-off' });
    const outcome = await readFeed(feed);
    const failure = 'failure' in outcome ? outcome.failure : undefined;
    if (failure && !isTemporary(failure)) return failure;
    return change(async () => {
      // It may have been removed while its server was being asked.
      if (mustBeSaved) await savedFeed(feed.id);
      await saveSubscription(feed);
      await recordOutcome(feed.id, outcome);
      return failure;
    });
  });

export const addressCommands = {
  addFeed({ address, ...typed }) {
    const added = feedFrom(address, `feed ${crypto.randomUUID()}`);
    return task(`add ${added.url}`, async () => {
      const feeds = ofKind(await savedSubscriptions(), 'feed');
      const earlier = feeds.find((other): other is Feed => other.kind === 'feed' && other.url === added.url);
      const lost = feeds.find(({ kind, name }) => kind === 'lost' && name === added.name);
      return readAndSave({ ...withCredentials(added, typed, earlier), id: (earlier ?? lost ?? added).id });
    });
  },

  async setFeedPassword({ id, ...typed }) {
    const saved = await savedFeed(id);
    return readAndSave(withCredentials({ ...saved, password: undefined }, typed, saved), { mustBeSaved: true });
  },
} satisfies Partial<Handlers<Commands>>;
