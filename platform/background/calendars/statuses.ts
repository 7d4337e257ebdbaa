import { type FeedState, kindOf, type Subscription, UNREAD } from '../../../core/agenda/feeds.js';
import { type Freshness, isFresh } from '../../../core/agenda/freshness.js';
import { maskFeedAddress } from '../../../core/calendar/feed/index.js';
import { type CalendarStatus, pageStatuses } from '../../../core/extension/overview.js';
import type { Settings } from '../../../core/settings/settings.js';
import { session } from '../../storage/areas.js';
import { bookkeeping } from '../../storage/bookkeeping.js';
import type { Faults } from '../faults.js';
import { currentMemory } from './memory.js';
import { isAsleep, pageKey, tabsShowing } from './page-sites.js';
import { subscriptionsInUse } from './subscriptions.js';

const staleness = (freshness: Freshness | undefined, now: number): CalendarStatus['stale'] =>
  isFresh(freshness, now) ? undefined : freshness ? 'old' : 'unread';

async function pageStatus(
  page: CalendarStatus,
  freshness: Freshness | undefined,
  now: number,
): Promise<CalendarStatus> {
  const tabs = await tabsShowing(page.name);
  const stale = tabs.length > 0 && tabs.every(isAsleep) ? 'asleep' : staleness(freshness, now);
  return { ...page, readAt: page.readAt ?? freshness?.readAt, stale };
}

function feedStatus(
  subscription: Subscription,
  { readAt, problems, health }: FeedState,
  freshness: Freshness | undefined,
  now: number,
): CalendarStatus {
  const { id, name } = subscription;
  const status = { id, kind: kindOf(subscription), name, readAt, problems, health };
  if (subscription.kind === 'file') return { ...status, importedAt: subscription.importedAt };
  return {
    ...status,
    readAt: readAt ?? freshness?.readAt,
    ...(subscription.kind === 'microsoft' && { address: subscription.ownerEmail }),
    ...(subscription.kind === 'feed' && {
      address: maskFeedAddress(new URL(subscription.url)),
      setByFirm: subscription.setByFirm,
    }),
    // After a start or a sleep it is about to be read, so it is stale only once that has failed.
    ...(health.failure ? { stale: staleness(freshness, now) } : !isFresh(freshness, now) && { awaited: true }),
  };
}

/** An advisor who has signed in need not keep Outlook open, so that page's absence is no cause for a warning. */
function withoutSpareOutlook(calendars: CalendarStatus[]): CalendarStatus[] {
  if (!calendars.some(({ kind, stale }) => kind === 'microsoft' && !stale)) return calendars;
  return calendars.filter(({ kind, name, stale }) => !(kind === 'page' && name === 'Outlook' && stale));
}

export async function calendarStatuses(settings: Settings, now: number, faults: Faults): Promise<CalendarStatus[]> {
  const [{ pages, feeds }, { freshness }] = await Promise.all([session.get('pages', 'feeds'), currentMemory(settings)]);

  async function ofPages(): Promise<CalendarStatus[]> {
    const seen = settings.readPages ? pageStatuses(Object.values(pages), await bookkeeping.get('pagesSeen')) : [];
    return Promise.all(seen.map((page) => pageStatus(page, freshness[pageKey(page.name)], now)));
  }
  const ofFeeds = async (): Promise<CalendarStatus[]> =>
    (await subscriptionsInUse(settings)).map((each) =>
      feedStatus(each, feeds[each.id] ?? UNREAD, freshness[each.id], now),
    );

  return withoutSpareOutlook([
    ...(await faults.tryOr('tabs-unreadable', ofPages, [])),
    ...(await faults.tryOr('subscriptions-unreadable', ofFeeds, [])),
  ]);
}
