import { type CalendarState, mayPassByItself, polledStatusOf } from '../../../core/agenda/calendar-state.js';
import { TRUST } from '../../../core/agenda/entry.js';
import type { Outcome } from '../../../core/agenda/outcomes.js';
import { ofKind, withDistinctNames } from '../../../core/agenda/subscriptions.js';
import { READ_WEEK_AGAIN_AFTER } from '../../../core/agenda/window.js';
import { type CalendarFailure, isTemporary, NOT_ALLOWED } from '../../../core/calendar/failure.js';
import { maskFeedAddress } from '../../../core/calendar/feed/address.js';
import { failureOfContent } from '../../../core/calendar/feed/failures.js';
import { type Feed, feedFrom, withCredentials } from '../../../core/calendar/feed/feed.js';
import { userZone } from '../../../core/calendar/zone.js';
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import { fingerprint } from '../../../core/fingerprint.js';
import { hostPattern } from '../../../core/network/address.js';
import { OFFLINE_BACKOFF, retryDelay } from '../../../core/network/backoff.js';
import { sentToFeed } from '../../../core/network/data-kinds.js';
import { HOUR, MINUTE } from '../../../core/time.js';
import { removeSubscription, savedSubscriptions, saveSubscription } from '../../storage/subscriptions.js';
import { isGranted } from '../settings/permissions.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Handlers, type Task, task } from '../work.js';
import { type CalendarSource, type ListSources, lostSource, readingTaskName } from './source.js';
import { forgetSources, recordOutcome } from './store.js';

const READ_EVERY = 10 * MINUTE;
/** A failing server is never asked more often than a healthy one. */
const BACKOFF = { first: READ_EVERY, longest: HOUR };

async function readFeed(feed: Feed, state: CalendarState = {}): Promise<Outcome> {
  if (!(await isGranted(hostPattern(new URL(feed.url)), sentToFeed(feed)))) return { failure: NOT_ALLOWED };
  // The feed's text is not kept, so "unchanged" helps only while the week that it was read for is still this one.
  const age = Math.abs(Date.now() - (state.validators?.at ?? 0));
  const known = age < READ_WEEK_AGAIN_AFTER && state.timeZone === userZone() ? state.validators : undefined;
  const { fetchFeed } = await import('../../../core/calendar/feed/fetch-feed.js');
  const fetched = await fetchFeed({ ...feed, ...known }, (...request) => fetch(...request));
  if (fetched.status !== 'fresh') return fetched;

  const { hasNoEvents, readWeek } = await import('../../../core/agenda/read-week.js');
  const { texts, etag, lastModified } = fetched;
  try {
    return {
      reading: readWeek(texts, Date.now(), userZone(), feed.ownerEmail),
      from: { id: feed.id, calendar: feed.id, trust: TRUST.feed },
      problem: hasNoEvents(texts) && 'no-events',
      validators: { at: Date.now(), etag, lastModified },
    };
  } catch (error) {
    return { failure: failureOfContent(error) };
  }
}

function addressSource(feed: Feed): CalendarSource {
  const { id, name, url, setByFirm } = feed;
  const site = hostPattern(new URL(url));
  return {
    id,
    hosts: [{ host: site, data: sentToFeed(feed) }],
    isPolled: true,
    read: (state) => readFeed(feed, state),
    nextReadAt({ triedAt, failure, failures = 1 }) {
      if (!failure || failure.code === 'emptied') return triedAt + READ_EVERY;
      // Trying a wrong password again and again can lock the advisor's account.
      if (!mayPassByItself(failure)) return undefined;
      return (
        triedAt + retryDelay(failure.code === 'offline' ? OFFLINE_BACKOFF : BACKOFF, failures, failure.retryAfterMs)
      );
    },
    status: (state, now) => ({
      id,
      kind: 'address',
      name,
      address: maskFeedAddress(url),
      site,
      setByFirm,
      ...polledStatusOf(state, now),
    }),
    reconnect: ({ failure }) =>
      failure?.remedy === 'confirm-empty' ? change(() => forgetSources([id]).then(() => undefined)) : undefined,
    remove: () => removeSubscription(id),
  };
}

export const addressSources: ListSources = async ({ readFeeds }, saved) => {
  if (!readFeeds) return [];
  const firms = (await currentPolicy()).feedAddresses.map((address) => ({
    ...feedFrom(address, `firm ${fingerprint(address)}`),
    setByFirm: true,
  }));
  return withDistinctNames([...firms, ...ofKind(saved, 'feed')]).map((feed) =>
    feed.kind === 'lost' ? lostSource(feed, 'address') : addressSource(feed),
  );
};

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
