import { MINUTE } from '../../core/time.js';
import { button, google, meetingIn, openRow, outlook, PANEL_SIZE, redraw } from '../support/advisor.js';
import { OUTLOOK_MAIL_URL, outlookMailPage } from '../support/calendar-markup.js';
import { expect, test, ZONE } from '../support/extension.js';

test('follows late drawing, a move, a change of view, a closed tab and a cancellation', async ({ extension }) => {
  const review = meetingIn(60);
  const other = meetingIn(120, 'Okafor call');
  const tab = await extension.visit(google([])[0], '<body>Loading…</body>');
  await redraw(tab, google([review, other]));
  await expect.poll(() => extension.alarm('nudge')).toBe(review.start - 5 * MINUTE);

  const moved = meetingIn(3);
  await redraw(tab, google([moved, other]));
  await expect.poll(extension.notifications).toHaveLength(1);

  await redraw(tab, google([other]));
  await expect.poll(extension.notifications).toEqual([]);
  expect([await extension.badge(), await extension.titles()]).toEqual(['', ['Okafor call']]);

  const nextDay = meetingIn(24 * 60, 'Ito check-in');
  await redraw(tab, google([nextDay], { view: 'day', date: nextDay.start }));
  await expect.poll(extension.titles).toEqual(['Okafor call', 'Ito check-in']);
  await tab.close();
  await extension.send('changeSettings', { leadMinutes: 10 });
  expect(await extension.alarm('nudge')).toBe(other.start - 10 * MINUTE);
});

test('a stopped worker still nudges, and a restart does not nudge again', async ({ extension }) => {
  const meeting = meetingIn(10);
  const tab = await extension.visit(...google([meeting]));
  await expect.poll(extension.titles).toHaveLength(1);
  // A page reports again once it has settled, which would wake the worker.
  await tab.close();
  await extension.stopWorker();
  await expect.poll(extension.runningWorker).toBeUndefined();
  // Stands in for five minutes passing: the meeting is now inside the lead, and only the alarm can notice.
  await extension.call(async () => {
    await chrome.storage.local.set({ settings: { version: 1, chosen: { leadMinutes: 15 } } });
    await chrome.alarms.create('nudge', { when: Date.now() + 100 });
  });
  await expect.poll(extension.notifications).toHaveLength(1);

  await extension.close();
  await extension.launch();
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(panel.getByRole('region', { name: 'Next meeting' })).toContainText('remembered');
  await extension.visit(...google([meeting]));
  await expect.poll(extension.badge).toMatch(/^\d+m$/);
  await extension.send('refresh');
  expect(await extension.notifications()).toEqual([]);
});

test('during another meeting only the badge shows, and titles are masked until clicked', async ({ extension }) => {
  await extension.visit(...google([meetingIn(-26, 'Okafor call'), meetingIn(4)]));
  await expect.poll(extension.badge).toMatch(/^\dm$/);
  expect(await extension.notifications()).toEqual([]);

  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await button(panel, 'Show titles').waitFor();
  await expect(panel.getByText(/Harlow|Okafor/)).toHaveCount(0);
  await button(panel, 'Show titles').click();
  await expect(panel.getByText(/Harlow|Okafor/)).toHaveCount(2);

  const options = await extension.open('options.html');
  await openRow(options, 'Nudge me');
  await options.getByLabel('Notify me during another meeting').check();
  await expect.poll(extension.notifications).toHaveLength(1);
});

test('nothing is read in mail, and a calendar that is not understood says so', async ({ extension }) => {
  const tab = await extension.visit(
    OUTLOOK_MAIL_URL,
    outlookMailPage({ meetings: [meetingIn(30, 'An invitation')], zone: ZONE, date: Date.now() }),
  );
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(button(panel, "Yes, I'm ready")).toBeVisible();

  await redraw(tab, outlook([meetingIn(30, 'Harlow review', { label: 'Harlow review, at some point' })]));
  await expect(panel.getByText(/understood/)).toBeVisible();
  expect([await extension.badge(), await extension.titles()]).toEqual(['!', []]);

  await panel.bringToFront();
  await button(panel, 'Copy a diagnostic').click();
  await expect(panel.getByText('Copied')).toBeVisible();
  const options = await extension.open('options.html');
  await openRow(options, 'Client meetings');
  await options.getByLabel('Include titles that contain').press('ControlOrMeta+V');
  const pasted = await options.getByLabel('Include titles that contain').inputValue();
  expect(pasted).toContain('data-calitemid');
  expect(pasted).not.toContain('Harlow');
});
