// Pages that show more than the advisor's own meetings, or fewer.
import { button, choose, google, meetingIn, openRow, outlook, PANEL_SIZE, redraw } from '../../support/advisor.js';
import { GOOGLE_URL, OUTLOOK_IN_TEAMS_URL, OUTLOOK_URL } from '../../support/calendar-markup.js';
import { expect, test } from '../../support/extension.js';

const calendar = { address: 'lee@firm.example', name: 'Lee Marsh' };
const overlaid = () => [meetingIn(60, 'Ito review', { calendar }), meetingIn(90, 'Harlow review')];
const question = (page) => page.getByRole('group', { name: /Which of these calendars/ });

test('Outlook: the panel asks once, and the answer outlasts a restart with nothing readable on disk', async ({
  extension,
}) => {
  const meetings = overlaid();
  await extension.visit(...outlook(meetings));
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(question(panel).getByRole('checkbox', { checked: true })).toHaveCount(2);
  const leads = async () =>
    (await extension.overview()).meetings.map(({ start, nudgeAt }) => (Date.parse(start) - nudgeAt) / 60_000);
  expect(await leads()).toEqual([5, 5]);

  await panel.getByRole('checkbox', { name: /Ito review/ }).uncheck();
  await button(panel, 'Save calendars').click();
  await expect(question(panel)).toHaveCount(0);
  expect(await extension.titles()).toEqual(['Harlow review']);
  expect(JSON.stringify(await extension.stored('local'))).not.toMatch(/Ito review|Harlow|Marsh|firm\.example/);

  await extension.close();
  await extension.launch();
  await expect.poll(extension.titles).toEqual(['']);
  await extension.visit(...outlook(meetings));
  await expect.poll(extension.titles).toEqual(['Harlow review']);

  const options = await extension.open('options.html');
  await openRow(options, 'Outlook');
  await options.getByRole('checkbox', { name: /Ito review/ }).check();
  await expect.poll(extension.titles).toEqual(['Ito review', 'Harlow review']);
  expect(await leads()).toEqual([5, 0]);
});

test('“Not my calendar” takes away every meeting on it, and Undo brings them back', async ({ extension }) => {
  await extension.visit(...outlook([...overlaid(), meetingIn(150, 'Okafor review', { calendar })]));
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await choose(panel, 'Okafor', 'Not my calendar');
  await expect.poll(extension.titles).toEqual(['Harlow review']);
  await expect(question(panel)).toHaveCount(0);
  await button(panel, 'Undo').click();
  await expect.poll(extension.titles).toHaveLength(3);
});

test('Google: a colleague’s calendar is listed by name and unticked, and hidden on a shared screen', async ({
  extension,
}) => {
  await extension.visit(...google(overlaid()));
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(panel.getByRole('checkbox', { name: 'Dana Whitlock' })).toBeChecked();
  await expect(panel.getByRole('checkbox', { name: 'Lee Marsh' })).not.toBeChecked();
  expect(await extension.titles()).toEqual(['Harlow review']);

  await panel.keyboard.press('Escape');
  await expect(question(panel)).not.toContainText(/Marsh|review/);
  await panel.getByRole('checkbox', { name: 'Calendar 2' }).check();
  await button(panel, 'Save calendars').click();
  await expect.poll(extension.titles).toEqual(['Ito review', 'Harlow review']);
});

test('a meeting pushed under Outlook’s “+2” stays, and the panel offers the week view', async ({ extension }) => {
  const [first, ...rest] = [meetingIn(30, 'Ito review'), meetingIn(90, 'Harlow review'), meetingIn(150, 'Voss review')];
  const month = { view: 'month', perDay: 1 };
  const tab = await extension.visit(...outlook(rest.slice(0, 1), month));
  await expect.poll(extension.titles).toEqual(['Harlow review']);
  await redraw(tab, outlook([first, ...rest], month));
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(panel.getByText('hides 2 events')).toBeVisible();
  expect(await extension.titles()).toEqual(['Ito review', 'Harlow review']);
  await expect(panel.getByRole('link', { name: 'Open week view' })).toHaveAttribute('href', OUTLOOK_URL);

  await extension.visit(...outlook([first, ...rest]));
  await expect(panel.getByText('hides 2 events')).toHaveCount(0);
  expect(await extension.titles()).toHaveLength(3);
});

test('Outlook’s frame in Teams is read, and a calendar that a site embeds is not', async ({ extension }) => {
  await (await extension.visit('https://outlook.office.com/mail/', outlook([meetingIn(60)])[1])).close();
  await extension.context.route(`${GOOGLE_URL}/embedded`, (route) =>
    route.fulfill({ contentType: 'text/html', body: google([meetingIn(30, 'Yoga class')])[1] }),
  );
  const frames = [`${GOOGLE_URL}/embedded`, OUTLOOK_IN_TEAMS_URL].map((url) => `<iframe src="${url}"></iframe>`);
  await extension.visit('https://teams.microsoft.com/v2/', frames.join(''));
  await expect
    .poll(async () => (await extension.overview()).calendars.find(({ readAt }) => readAt)?.name)
    .toBe('Outlook');
  await extension.send('refreshCalendars');
  expect(await extension.titles()).toEqual(['Harlow annual review']);
});
