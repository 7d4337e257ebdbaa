// A needless request is not harmless: three failures in a row mark a feed as down.
import { MINUTE } from '../../../core/time.js';
import { meetingIn } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer } from '../../support/feed-server.js';

/** The worker sets the alarm again once it has read what was due. */
async function ringFeedAlarm(extension) {
  await extension.ring('feeds');
  await expect.poll(() => extension.alarm('feeds')).toBeGreaterThan(Date.now() + 5 * MINUTE);
}

function holdNextRefresh() {
  const request = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = (name, work) => {
    if (!name.startsWith('refresh ')) return request(name, work);
    navigator.locks.request = request;
    return new Promise((release) => (globalThis.release = release)).then(() => request(name, work));
  };
}

test.beforeEach(({ extension }) => extension.grant(LOOPBACK));

test('a new feed is asked once, even if another refresh reaches it first', async ({ extension }) => {
  const feed = await feedServer([meetingIn(60, 'Harlow review')]);
  const worker = extension.worker();
  await worker.evaluate(holdNextRefresh);
  const subscribing = extension.subscribe(feed.url);
  await expect.poll(() => worker.evaluate(() => 'release' in globalThis)).toBe(true);
  await ringFeedAlarm(extension);

  await worker.evaluate(() => globalThis.release());
  await subscribing;
  expect([feed.answered, await extension.titles()]).toEqual([[200], ['Harlow review']]);
});

test('the alarm asks a feed only when it is due', async ({ extension }) => {
  const feed = await feedServer([meetingIn(60)]);
  await extension.subscribe(feed.url);
  await ringFeedAlarm(extension);
  expect(feed.answered).toEqual([200]);

  await extension.ageFeeds(10 * MINUTE);
  await ringFeedAlarm(extension);
  expect(feed.answered).toEqual([200, 304]);
});

test('an address given again is asked at once', async ({ extension }) => {
  const feed = await feedServer([meetingIn(60)]);
  await extension.subscribe(feed.url);
  await extension.subscribe(feed.url);
  expect(feed.answered).toEqual([200, 304]);
});
