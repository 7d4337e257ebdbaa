import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { TRUST } from '../../../core/agenda/entry.js';
import {
  afterFailedRead,
  type CalendarFile,
  failureOfLost,
  type Feed,
  type FeedState,
  isParseCurrent,
  type MicrosoftAccount,
  readWeek,
  refreshDueAt,
  type Subscription,
  UNREAD,
} from '../../../core/agenda/feeds.js';
import { fetchFeed } from '../../../core/calendar/feed/index.js';
import { MicrosoftError } from '../../../core/calendar/graph/failures.js';
import type { Reading } from '../../../core/calendar/types.js';
import { userZone } from '../../../core/calendar/zone.js';
import { messageOf } from '../../../core/errors.js';
import { hostPattern } from '../../../core/network/address.js';
import { SENT_TO_MICROSOFT, sentToFeed } from '../../../core/network/data-kinds.js';
import { type Failure, HEALTHY } from '../../../core/network/health.js';
import { accountDueAt, heldUntil } from '../../../core/nudge/account-reads.js';
import { DAY, toIso } from '../../../core/time.js';
import { session } from '../../storage/areas.js';
import { saveSubscription } from '../../storage/secrets.js';
import { inVault } from '../../storage/vault.js';
import { isGranted, maySend } from '../settings/permissions.js';
import { type Change, change, type Task, task } from '../work.js';
import { readAccount } from './microsoft.js';
import { noteFreshness, takeReading } from './readings.js';
import { currentSettings } from '../settings/settings.js';
import { subscriptionsInUse } from './subscriptions.js';

type Fetched = Awaited<ReturnType<typeof fetchFeed>>;
type Outcome = { failure?: Failure; reading?: Reading; parsed?: FeedState['parsed']; renewed?: MicrosoftAccount };

const NOT_ALLOWED: Failure = { kind: 'permission', message: 'The browser has not been allowed to reach it.' };

export const stateOf = async (id: string): Promise<FeedState> => (await session.get('feeds')).feeds[id] ?? UNREAD;
const inUse = async (): Promise<Subscription[]> => subscriptionsInUse(await currentSettings());

async function download(feed: Feed): Promise<Fetched> {
  const url = new URL(feed.url);
  if (!(await isGranted(hostPattern(url), sentToFeed(feed)))) return { status: 'failed', failure: NOT_ALLOWED };
  const state = await stateOf(feed.id);
  const validators = isParseCurrent(state, Date.now(), userZone()) ? state.parsed : undefined;
  return fetchFeed({ ...feed, ...validators, url }, (...request) => fetch(...request));
}

async function askMicrosoft(account: MicrosoftAccount): Promise<Outcome> {
  if (!(await maySend(SENT_TO_MICROSOFT))) return { failure: NOT_ALLOWED };
  let renewed: MicrosoftAccount | undefined;
  try {
    const reading = await readAccount(account, (tokens) => (renewed = { ...account, tokens }));
    return { reading, renewed };
  } catch (error) {
    return {
      renewed,
      failure: error instanceof MicrosoftError ? error.failure : { kind: 'unreadable', message: messageOf(error) },
    };
  }
}

export async function read(subscription: Subscription): Promise<Outcome> {
  if (subscription.kind === 'lost') return { failure: failureOfLost(subscription) };
  if (subscription.kind === 'microsoft') return askMicrosoft(subscription);
  const fetched: Fetched =
    subscription.kind === 'feed'
      ? await download(subscription)
      : { status: 'fresh', texts: (await inVault((vault) => vault.get('files', subscription.id))) ?? [] };
  return parse(subscription, fetched);
}

export function parse(subscription: Feed | CalendarFile, fetched: Fetched): Outcome {
  if (fetched.status !== 'fresh') return fetched.status === 'failed' ? { failure: fetched.failure } : {};
  const parsed = { at: Date.now(), timeZone: userZone(), etag: fetched.etag, lastModified: fetched.lastModified };
  try {
    return { parsed, reading: readWeek(fetched.texts, parsed.at, parsed.timeZone, subscription) };
  } catch (error) {
    return { failure: { kind: 'unreadable', message: messageOf(error) } };
  }
}

/** A failure leaves the agenda as it was. */
export async function record(
  { id, kind }: Subscription,
  { failure, reading, parsed, renewed }: Outcome,
): Promise<void> {
  if (!(await inUse()).some((subscription) => subscription.id === id)) return;
  if (renewed) await saveSubscription(renewed);
  const now = Date.now();
  const before = await stateOf(id);
  const trust = kind === 'microsoft' ? TRUST.account : TRUST.feed;
  const problems = reading ? await takeReading(reading, { id, calendar: id, trust }) : before.problems;
  const state: FeedState = failure
    ? afterFailedRead(before, failure, now)
    : { triedAt: now, readAt: now, parsed: parsed ?? before.parsed, problems, health: HEALTHY };
  if (!failure) await noteFreshness(id, [{ from: toIso(now - DAY), to: toIso(now + DAY) }]);
  await session.set({ feeds: { ...(await session.get('feeds')).feeds, [id]: state } });
}

async function dueAt({ id, kind }: Subscription, meetings: AgendaMeeting[]): Promise<number> {
  const [state, now, timeZone] = [await stateOf(id), Date.now(), userZone()];
  if (kind !== 'microsoft') return refreshDueAt(kind, state, now, timeZone);
  const nudgeTimes = meetings.flatMap(({ nudgeAt }) => nudgeAt ?? []);
  return accountDueAt(state, { now, timeZone, hours: await currentSettings(), nudgeTimes });
}

/** Tasks of this name run in turn, so one calendar is never read twice at once. */
export const readingOf = (id: string): string => `refresh ${id}`;

async function refresh(id: string): Promise<Change | void> {
  // Its tokens may have been replaced while this waited for its turn.
  const subscription = (await inUse()).find((each) => each.id === id);
  if (!subscription || (subscription.kind === 'microsoft' && heldUntil(await stateOf(id)) > Date.now())) return;
  const outcome = await read(subscription);
  return change(() => record(subscription, outcome));
}

export const readCalendar = (id: string, at?: number): Task => task(readingOf(id), () => refresh(id), at);

/** The next reading of each calendar. */
export const feedTasks = async (meetings: AgendaMeeting[]): Promise<Task[]> =>
  Promise.all((await inUse()).map(async (each) => readCalendar(each.id, await dueAt(each, meetings))));

/** Readings that do not wait until they are due. */
export async function earlyReadings(
  isWanted: (subscription: Subscription, state: FeedState) => boolean,
): Promise<Task[]> {
  const { feeds } = await session.get('feeds');
  return (await inUse()).filter((each) => isWanted(each, feeds[each.id] ?? UNREAD)).map(({ id }) => readCalendar(id));
}
