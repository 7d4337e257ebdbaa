import {
  answerAll,
  button,
  finishWithoutBreathing,
  google,
  meetingIn,
  openRow,
  PANEL_SIZE,
  redraw,
} from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer, ics } from '../../support/feed-server.js';
import { entry } from '../../support/journal-entries.js';

test('of two meetings at one time, cancelling the first leaves the notification', async ({ extension }) => {
  const [first, second] = [meetingIn(4, 'First annual review'), meetingIn(4, 'Second annual review')];
  const tab = await extension.visit(...google([first, second]));
  await expect.poll(extension.notifications).toHaveLength(1);
  await redraw(tab, google([second]));
  await expect.poll(extension.titles).toEqual(['Second annual review']);
  await extension.send('refresh');
  expect(await extension.notifications()).toHaveLength(1);
});

test('a run that ends before the policy is known is recorded once it is', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true });
  const { policy } = await extension.stored('session');
  const usePolicy = (next) => extension.call((value) => chrome.storage.session.set({ policy: value }), next);
  await usePolicy({ ...policy, isUnknown: true, values: { journal: false }, locked: ['journal'] });
  const run = entry();
  await extension.send('saveRun', { id: run.id, report: run, hasEnded: true });
  expect(await extension.journal()).toEqual([]);
  await usePolicy(policy);
  await extension.ring('runs');
  await expect.poll(extension.journal).toEqual([run]);
});

test('a file replaces only its own earlier copy, and a feed outlasts being switched off', async ({ extension }) => {
  const addFile = (meeting) => extension.send('addFile', { name: 'calendar.ics', texts: [ics([meeting])] });
  await addFile(meetingIn(60, 'Work'));
  await addFile(meetingIn(90, 'Home'));
  await addFile(meetingIn(120, 'Work'));
  expect(await extension.titles()).toEqual(['Home', 'Work']);

  await extension.grant(LOOPBACK);
  await extension.subscribe((await feedServer([meetingIn(30, 'Feed')])).url);
  await extension.send('changeSettings', { readFeeds: false });
  await expect.poll(extension.titles).toEqual([]);
  await extension.send('changeSettings', { readFeeds: true });
  await expect.poll(extension.titles).toEqual(['Feed', 'Home', 'Work']);
});

test('settings changed while the worker is busy stay as they were set, and none is lost', async ({ extension }) => {
  await extension.send('changeSettings', { workingHoursOnly: true });
  const options = await extension.open('options.html');
  await openRow(options, 'Nudge me');
  await openRow(options, 'Privacy');
  const day = (name) => options.getByRole('checkbox', { name, exact: true });
  await day('Sat').waitFor();
  const { release } = await extension.stallWorker();
  await day('Sat').check();
  await day('Mon').uncheck();
  await options.getByLabel('Show the title in the notification').check();
  await options
    .locator('options-row', { hasText: 'Discreet' })
    .evaluate((section) => (section.requestUpdate(), section.updateComplete));
  expect(await options.getByLabel('Show the title in the notification').isChecked()).toBe(true);

  await release();
  await expect
    .poll(async () => (await extension.overview()).settings)
    .toMatchObject({ workDays: [2, 3, 4, 5, 6], titleInNotification: true });
});

for (const [outcome, act, expected] of [
  ['where it was left', (page) => answerAll(page, ['a review']), { abandonedAt: 'QUESTION_2' }],
  ['complete', finishWithoutBreathing, { status: 'complete' }],
]) {
  test(`a window closed while the worker is busy has its run recorded ${outcome}`, async ({ extension }) => {
    await extension.send('changeSettings', { journal: true });
    const panel = await extension.open('sidepanel.html', PANEL_SIZE);
    await button(panel, "Yes, I'm ready").waitFor();
    const { release } = await extension.stallWorker();
    await act(panel);
    await panel.close();

    await release();
    await expect.poll(extension.journal).toEqual([expect.objectContaining(expected)]);
  });
}

test('a worker killed while it takes the end of a run still records it as complete', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true });
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await answerAll(panel);
  await expect.poll(async () => JSON.stringify((await extension.stored('session')).runs)).toContain('BREATHING_OFFER');
  const { waiting } = await extension.stallWorker();
  await button(panel, "No thanks, I'm ready").click();
  await expect.poll(waiting).toBeGreaterThan(0);
  await extension.stopWorker();

  await expect.poll(extension.journal).toEqual([expect.objectContaining({ status: 'complete' })]);
  await expect(panel.getByRole('alert')).toHaveCount(0);
});
