import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { google, meetingIn, redraw } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer } from '../../support/feed-server.js';
import { entry } from '../../support/journal-entries.js';

test('an update keeps settings, feeds and the journal, and nudges go on in a tab that is not reloaded', async ({
  extension,
}) => {
  const [nudged, later, run] = [meetingIn(8, 'Already nudged'), meetingIn(200, 'In the tab'), entry()];
  const feed = await feedServer([meetingIn(90, 'In the feed')]);
  await extension.grant(LOOPBACK);
  await extension.send('changeSettings', { leadMinutes: 10, journal: true });
  await extension.subscribe(feed.url);
  await extension.endRun(run);
  const tab = await extension.visit(...google([nudged, later]));
  const complaints = [];
  tab.on('console', (message) => complaints.push(message.text()));
  await expect.poll(extension.notifications).toHaveLength(1);
  const [before] = await extension.notifications();
  await extension.call((id) => chrome.notifications.clear(id), before);

  const path = join(extension.path, 'manifest.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), version: '99.0.0' }));
  const manager = await extension.context.newPage();
  await manager.goto('chrome://extensions');
  await manager.evaluate(async (id) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.reload(id);
  }, extension.id);
  await extension.reconnect();
  expect(await extension.call(() => chrome.runtime.getManifest().version)).toBe('99.0.0');

  // Memory is emptied by an update, so these can only have been read again.
  await expect.poll(extension.titles, { timeout: 20_000 }).toEqual(['Already nudged', 'In the feed', 'In the tab']);
  expect([(await extension.overview()).settings.leadMinutes, await extension.journal()]).toEqual([10, [run]]);
  expect(await extension.notifications()).toEqual([]);

  await redraw(tab, google([nudged, meetingIn(6, 'In the tab')]));
  await expect.poll(extension.notifications).toEqual([expect.not.stringContaining(before)]);
  expect(complaints).toEqual([]);
});
