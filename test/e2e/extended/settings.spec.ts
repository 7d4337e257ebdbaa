import { button, google, meetingIn, openRow, outlook, PANEL_SIZE, pressEnter } from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';
import { ics } from '../../support/feed-server.js';

test('a refused setting is named as its label names it', async ({ extension }) => {
  await extension.send('changeSettings', { workingHoursOnly: true });
  const options = await extension.open('options.html');
  await openRow(options, 'Nudge me');
  await options.getByLabel('Until', { exact: true }).fill('');
  await expect(options.getByRole('alert')).toHaveText('“Until” must be a time such as 08:30.');
});

test('the top says when the nudge comes or why not, names no meeting, and keeps the focus', async ({ extension }) => {
  const options = await extension.open('options.html');
  const headline = options.getByRole('heading', { level: 2 }).first();
  await expect(headline).toHaveText('No calendar is connected');
  await button(options, 'Test the nudge').click();
  await expect.poll(extension.notifications).toHaveLength(1);

  await extension.send('addFile', { name: 'Harlow review.ics', texts: [ics([meetingIn(90, 'Harlow review')])] });
  await expect(headline).toContainText('Your next nudge is');
  await expect(options.getByText('Harlow').filter({ visible: true })).toHaveCount(0);

  await extension.send('pauseUntil', meetingIn(60).start);
  await expect(headline).toContainText('Nudges are paused');
  await pressEnter(button(options, 'Resume'));
  await expect(headline).toBeFocused();
  await extension.send('changeSettings', { nudge: false });
  await pressEnter(button(options, 'Switch nudges on'));
  await expect(headline).toBeFocused();

  const { id } = (await extension.overview()).meetings.find(({ practice }) => !practice);
  await extension.send('markMeeting', { meetingId: id, isClientMeeting: false });
  await expect(headline).toHaveText('No nudge is coming up');
  await pressEnter(options.locator('summary', { hasText: '1 correction' }));
  await pressEnter(button(options, 'Forget it all'));
  await pressEnter(button(options, 'Forget'));
  await expect(options.locator('summary', { hasText: 'Nothing taught yet' })).toBeFocused();

  await openRow(options, 'A calendar file');
  await pressEnter(button(options, 'Remove Harlow review.ics'));
  await expect(headline).toHaveText('No calendar is connected');
  await expect(headline).toBeFocused();
});

test('the panel’s links land on the control, and a page that was read can be removed', async ({ extension }) => {
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  async function follow(name) {
    const [page] = await Promise.all([extension.context.waitForEvent('page'), button(panel, name).click()]);
    return page;
  }
  await expect(
    (await follow('connect another calendar')).getByLabel('Calendar address', { exact: true }),
  ).toBeVisible();

  const tab = await extension.visit(...outlook([meetingIn(90)]));
  await expect.poll(extension.titles).toHaveLength(1);
  await tab.close();
  const options = await follow('Change');
  await expect(options.getByLabel('Calendar time zone')).toBeFocused();
  await openRow(options, 'Outlook');
  await button(options, 'Remove Outlook').click();
  await expect(options.getByText('No calendar is connected')).toBeVisible();
  expect(await extension.titles()).toEqual([]);
});

async function restart(extension) {
  await extension.close();
  await extension.launch();
}

test('the times of meetings outlast a restart, until their switch is off', async ({ extension }) => {
  const tab = await extension.visit(...google([meetingIn(90)]));
  const timesOnDisk = async () => (await extension.stored('local')).memory?.times;
  await expect.poll(timesOnDisk).toHaveLength(1);
  await tab.close();
  await restart(extension);
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(panel.getByRole('region', { name: 'Next meeting' })).toContainText(/Client meeting.*remembered/s);

  const options = await extension.open('options.html');
  await openRow(options, 'Privacy');
  await options.getByLabel('Remember the times of my meetings').uncheck();
  await expect.poll(timesOnDisk).toEqual([]);
  await expect(panel.getByRole('region', { name: 'Next meeting' })).toHaveCount(0);
});

test('opening the calendar at the start is off until chosen, and offered only while tabs are read', async ({
  extension,
}) => {
  const options = await extension.open('options.html');
  await openRow(options, 'Nudge me');
  const opensCalendar = options.getByLabel('Open my calendar when the browser starts');
  await expect(opensCalendar).not.toBeChecked();
  await opensCalendar.check();
  await expect.poll(async () => (await extension.overview()).settings.openCalendarAtStart).toBe(true);

  await openRow(options, 'Privacy');
  await options.getByLabel('Read my calendar when it is open').uncheck();
  await expect(opensCalendar).toHaveCount(0);
});

test('the chosen breathing pattern is spelled out', async ({ extension }) => {
  const options = await extension.open('options.html');
  await openRow(options, 'Breathing');
  const pattern = options.getByLabel('Breathing pattern');
  await expect(pattern).toHaveAccessibleDescription('Breathe in for 4, hold for 7, out for 8.');
  await pattern.selectOption('Sigh');
  await expect(pattern).toHaveAccessibleDescription('Breathe in for 2, in again for 1, out for 6.');
});

test('the first run leads to “Add a calendar”, and the settings ask after a practice nudge', async ({ extension }) => {
  const welcome = await extension.open('welcome.html');
  const [options] = await Promise.all([
    extension.context.waitForEvent('page'),
    button(welcome, 'connect another calendar').click(),
  ]);
  await expect(options.getByLabel('Calendar address', { exact: true })).toBeVisible();

  await button(options, 'Test the nudge').click();
  await expect(options.getByText('Did you see it?')).toBeVisible();
});
