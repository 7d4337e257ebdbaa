import { type CalendarState, mayPassByItself, polledStatusOf } from '../../../../core/agenda/calendar-state.js';
import { TRUST } from '../../../../core/agenda/entry.js';
import type { Outcome } from '../../../../core/agenda/outcomes.js';
import { ofKind, withDistinctNames } from '../../../../core/agenda/subscriptions.js';
import { READ_WEEK_AGAIN_AFTER } from '../../../../core/agenda/window.js';
import { NOT_ALLOWED } from '../../../../core/calendar/failure.js';
import { maskFeedAddress } from '../../../../core/calendar/feed/address.js';
import { failureOfContent } from '../../../../core/calendar/feed/failures.js';
import { type Feed, feedFrom } from '../../../../core/calendar/feed/feed.js';
import { userZone } from '../../../../core/calendar/zone.js';
import { fingerprint } from '../../../../core/fingerprint.js';
import { hostPattern } from '../../../../core/network/address.js';
import { OFFLINE_BACKOFF, retryDelay } from '../../../../core/network/backoff.js';
import { sentToFeed } from '../../../../core/network/data-kinds.js';
import { HOUR, MINUTE } from '../../../../core/time.js';
import { removeSubscription } from '../../../storage/subscriptions.js';
import { isGranted } from '../../settings/permissions.js';
import { currentPolicy } from '../../settings/policy.js';
import { change } from '../../work.js';
import { type CalendarSource, type ListSources, lostSource } from '../source.js';
import { forgetSources } from '../store.js';

const READ_EVERY = 10 * MINUTE;
/** A failing server is never asked more often than a healthy one. */
const BACKOFF = { first: READ_EVERY, longest: HOUR };

export async function readFeed(feed: Feed, state: CalendarState = {}): Promise<Outcome> {
  if (!(await isGranted(hostPattern(new URL(feed.url)), sentToFeed(feed)))) return { failure: NOT_ALLOWED };
  // The feed's text is not kept, so "unchanged" helps only while the week that it was read for is still this one.
  const age = Math.abs(Date.now() - (state.validators?.at ?? 0));
  const known = age < READ_WEEK_AGAIN_AFTER && state.timeZone === userZone() ? state.validators : undefined;
  const { fetchFeed } = await import('../../../../core/calendar/feed/fetch-feed.js');
  const fetched = await fetchFeed({ ...feed, ...known }, (...request) => fetch(...request));
  if (fetched.status !== 'fresh') return fetched;

  const { hasNoEvents, readWeek } = await import('../../../../core/agenda/read-week.js');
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
