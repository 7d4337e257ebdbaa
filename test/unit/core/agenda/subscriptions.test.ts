import { expect, test } from 'vitest';
import { feedFrom, withCredentials } from '../../../../core/calendar/feed/feed.js';
import { withDistinctNames } from '../../../../core/agenda/subscriptions.js';

const feed = (path) => feedFrom(`https://cal.example/${path}`, path);

test.each([
  ['', '', 'ana', 'old'],
  ['ana', '', 'ana', 'old'],
  ['', 'new', 'ana', 'new'],
  ['bo', '', 'bo', undefined],
])('subscribing again as %j with the password %j', (username, password, ...kept) => {
  const again = withCredentials(
    feed('a.ics'),
    { username, password },
    { ...feed('a.ics'), username: 'ana', password: 'old' },
  );
  expect([again.username, again.password]).toEqual(kept);
});

test.each([
  [['work.ics'], ['']],
  [
    ['work.ics', 'home.ics'],
    [' (…work)', ' (…home)'],
  ],
  [
    ['private-0a1b2c3d/basic.ics', 'private-9f8e7d6c/basic.ics'],
    [' (…2c3d)', ' (…7d6c)'],
  ],
  [
    ['feed?key=secret-1111', 'feed?key=secret-2222'],
    [' (…1111)', ' (…2222)'],
  ],
  [
    ['a-same.ics', 'b-same.ics'],
    [' (1)', ' (2)'],
  ],
])('feeds at %j are told apart', (paths, marks) => {
  expect(withDistinctNames(paths.map(feed)).map(({ name }) => name)).toEqual(marks.map((mark) => `cal.example${mark}`));
});
