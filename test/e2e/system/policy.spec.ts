// The documented policy file, as a real Chromium policy. It applies to the whole machine, so this needs root.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { button, finishWithoutBreathing, google, meetingIn, openRow } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer } from '../../support/feed-server.js';

const POLICY_FILE = '/etc/chromium/policies/managed/warmup-agent-test.json';
const documented = JSON.parse(
  readFileSync(new URL('../../../docs/firms/example-policy.json', import.meta.url), 'utf8'),
);

/** It names this one copy of the extension, so nothing else on the machine is touched. */
async function restartUnder(extension, policy, { ready = true } = {}) {
  mkdirSync(dirname(POLICY_FILE), { recursive: true });
  writeFileSync(POLICY_FILE, JSON.stringify({ '3rdparty': { extensions: { [extension.id]: policy } } }));
  await extension.close();
  await extension.launch({ ready });
  if (ready) await extension.send('refresh');
}

test.afterEach(() => rmSync(POLICY_FILE, { force: true }));

test('the documented policy sets and locks, and the worker holds to it', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true, answerHistory: true, readFeeds: true });
  await restartUnder(extension, documented);

  const options = await extension.open('options.html');
  await openRow(options, 'Nudge me');
  await openRow(options, 'Journal');
  await expect(options.getByLabel('Also keep my answers')).toBeDisabled();
  await expect(options.getByLabel('Also keep my answers')).toHaveAccessibleDescription(/Set by your firm/);
  await expect(options.getByLabel('Minutes ahead')).toHaveValue(String(documented.leadMinutes));
  await expect(options.getByText('policy has a fault')).toHaveCount(0);
  await expect(button(options, 'Allow')).toBeVisible();

  await expect(extension.send('changeSettings', { answerHistory: true })).rejects.toThrow(
    'Your firm has set answerHistory',
  );
  await expect(extension.send('addFile', { name: 'a.ics', texts: ['BEGIN:VCALENDAR\nEND:VCALENDAR'] })).rejects.toThrow(
    'switched off',
  );
  const answers = { meetingType: 'a review', intention: 'calm', clientFeeling: 'heard' };
  const report = {
    id: 'a',
    startedAt: new Date().toISOString(),
    durationMs: 1,
    status: 'complete',
    branch: 'breath_no',
    didBreathe: false,
    abandonedAt: null,
  };
  await extension.endRun({ ...report, answers });
  expect(await extension.journal()).toEqual([report]);
});

test('a feed that the policy names is read after one click on "Allow"', async ({ extension }) => {
  const feed = await feedServer([meetingIn(4)]);
  await restartUnder(extension, { feedAddresses: [feed.url] });
  await extension.preapprove(LOOPBACK);
  const panel = await extension.open('sidepanel.html');
  expect(feed.answered).toEqual([]);
  await button(panel, 'Allow').click();
  await expect.poll(extension.notifications).toHaveLength(1);
});

test('a bad value is named and stays off, and nothing happens while the policy is on its way', async ({
  extension,
}) => {
  await extension.send('changeSettings', { journal: true });
  await restartUnder(extension, { leadMinutes: 10 });
  await restartUnder(
    extension,
    { journal: 'no', readPages: false, leadMinutes: 90, locked: ['journal', 'readPages'] },
    { ready: false },
  );
  await extension.visit(...google([meetingIn(4)]));
  const panel = await extension.open('sidepanel.html');
  await finishWithoutBreathing(panel);

  await panel.getByText('Details for your IT team').click({ timeout: 30_000 });
  await expect(panel.getByText('journal is locked, but its value is missing or of the wrong type')).toBeVisible();
  await expect(panel.getByText('leadMinutes must be a whole number from 1 to 15')).toBeVisible();
  await expect.poll(async () => (await extension.stored('local')).completedRuns).toBe(1);
  expect([await extension.journal(), await extension.titles(), await extension.notifications()]).toEqual([[], [], []]);
});
