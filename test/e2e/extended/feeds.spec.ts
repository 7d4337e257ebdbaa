import { zipSync } from 'fflate';
import { MINUTE } from '../../../core/time.js';
import { button, google, meetingIn, menuOf, openRow, PANEL_SIZE, redraw } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer, ics } from '../../support/feed-server.js';

test('a subscription nudges with no tab open, keeps its address secret, and outlasts failures', async ({
  extension,
}) => {
  const joinUrl = 'https://us02web.zoom.us/j/123456789';
  const feed = await feedServer([meetingIn(14, 'Harlow review', { place: joinUrl })]);
  await extension.preapprove(LOOPBACK);
  const options = await extension.open('options.html');
  await openRow(options, 'Add a calendar');
  await options.getByLabel('Calendar address', { exact: true }).fill(feed.url);
  await button(options, 'Subscribe').click();
  await expect(options.getByText('127.0.0.1 · read just now')).toBeVisible();
  await expect(options.getByText('s3cr3t')).toHaveCount(0);
  expect(JSON.stringify([await extension.stored('local'), await extension.stored('session')])).not.toContain('s3cr3t');

  await openRow(options, '127.0.0.1');
  await button(options, 'Refresh now').click();
  await expect.poll(() => feed.answered).toEqual([200, 304]);

  feed.status = 404;
  await button(options, 'Refresh now').click();
  await expect(options.getByText(/404.*last good agenda is kept/)).toBeVisible();
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(panel.getByRole('link', { name: 'Join on Zoom' })).toHaveAttribute('href', joinUrl);
  await extension.send('refreshCalendars');
  await extension.send('refreshCalendars');
  await expect(panel.getByText('I cannot see 127.0.0.1')).toBeVisible();
  await expect(options.getByText('127.0.0.1 · cannot be seen')).toBeVisible();

  Object.assign(feed, { status: 200, body: ics([meetingIn(3, 'Harlow review')]) });
  await extension.send('refreshCalendars');
  expect(await extension.notifications()).toHaveLength(1);

  await button(options, 'Remove 127.0.0.1').click();
  await expect.poll(extension.notifications).toEqual([]);
  expect(await extension.call((origin) => chrome.permissions.contains({ origins: [origin] }), LOOPBACK)).toBe(false);
});

test('a tab and a lagging feed are one meeting, and the move seen in the tab stands', async ({ extension }) => {
  const before = meetingIn(60);
  const feed = await feedServer([{ ...before, id: 'another-id' }]);
  await extension.grant(LOOPBACK);
  await extension.subscribe(feed.url);
  const tab = await extension.visit(...google([before]));
  await expect.poll(async () => (await extension.overview()).calendars).toHaveLength(2);

  const after = meetingIn(120);
  await redraw(tab, google([after]));
  await expect.poll(() => extension.alarm('nudge')).toBe(after.start - 5 * MINUTE);
  await tab.close();
  feed.body += '\r\n';
  await extension.send('refreshCalendars');
  expect([feed.answered.at(-1), await extension.titles()]).toEqual([200, [before.title]]);
  expect(await extension.alarm('nudge')).toBe(after.start - 5 * MINUTE);
});

test('an export zip is kept across a restart, a bad file changes nothing, and a series can be marked', async ({
  extension,
}) => {
  const calendar = ics([
    meetingIn(30, 'Atlas review', { rule: 'FREQ=DAILY' }),
    meetingIn(90),
    meetingIn(10, 'Lunch', { length: 5 }),
  ]);
  const options = await extension.open('options.html');
  await openRow(options, 'Add a calendar');
  const choose = (name, bytes) =>
    options
      .getByLabel(/drop in an .ics/)
      .setInputFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(bytes) });
  await choose('export.zip', zipSync({ 'work.ics': Buffer.from(calendar) }));
  await expect(options.getByText('export.zip · imported just now')).toBeVisible();
  await choose('export.zip', '<html><body><input type="password">Sign in</body></html>');
  await expect(options.getByRole('alert')).toContainText(/sign-in/);

  await extension.close();
  await extension.launch();
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  const next = panel.getByRole('region', { name: 'Next meeting' });
  await expect(next).toContainText('Atlas review');
  await menuOf(next, 'Atlas review').click();
  await next.getByRole('menuitem', { name: 'Not a client meeting This one' }).click();
  await expect(next).toContainText('Harlow annual review');
  expect((await extension.overview()).meetings.filter(({ kind }) => kind === 'client')).toHaveLength(1);
  await button(panel, 'Undo').click();
  await expect(next).toContainText('Atlas review');

  await button(panel, 'Pause nudges').click();
  await panel.getByRole('menuitem', { name: 'Pause for today' }).click();
  await expect(panel.getByText('Nudges are paused for today.')).toBeVisible();
  expect(await extension.alarm('nudge')).toBeGreaterThan((await extension.overview()).pausedUntil);
});
