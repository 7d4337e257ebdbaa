// A needless request is not harmless: three failures in a row mark a feed as down.
import { MINUTE } from '../../../core/time.js';
import { meetingIn } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer } from '../../support/feed-server.js';

test.beforeEach(({ extension }) => extension.grant(LOOPBACK));

test('a new feed is asked once, and its alarm asks again only when it is due', async ({ extension }) => {
  const feed = await feedServer([meetingIn(60, 'Harlow review')]);
  await extension.subscribe(feed.url);
  await extension.ringCalendarAlarms();
  expect([feed.answered, await extension.titles()]).toEqual([[200], ['Harlow review']]);

  await extension.ageFeeds(10 * MINUTE);
  await extension.ringCalendarAlarms();
  await expect.poll(() => feed.answered).toEqual([200, 304]);
});

test('an address given again is asked at once', async ({ extension }) => {
  const feed = await feedServer([meetingIn(60)]);
  await extension.subscribe(feed.url);
  await extension.subscribe(feed.url);
  expect(feed.answered).toEqual([200, 200]);
});
