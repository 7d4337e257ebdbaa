// From a meeting on a calendar page to a finished warm-up, in the real side panel and the real popup.
import { answerAll, breathe, button, finishWithoutBreathing, google, meetingIn, outlook } from '../support/advisor.js';
import { expect, test } from '../support/extension.js';

test('Google Calendar: the nudge opens the side panel, and the ritual ends after breathing', async ({ extension }) => {
  // Titles are masked from two minutes before a meeting, and the breathing takes up one.
  await extension.visit(...google([meetingIn(5), meetingIn(90, 'Okafor first meeting')]));
  await expect.poll(extension.notifications).toHaveLength(1);
  expect(await extension.badge()).toMatch(/^[45]m$/);

  // A click on the notification itself needs a display: see system/notification-click.spec.ts.
  await extension.clickNotification();
  const panel = await extension.attach('sidepanel.html');
  await expect(panel.getByText('Harlow annual review')).toBeVisible();
  await expect.poll(extension.notifications).toEqual([]);
  expect(await extension.badge()).toMatch(/^\dm$/);

  await answerAll(panel, ['Annual review', 'I want to slow down', 'heard']);
  await expect.poll(extension.badge).toBe('');
  await breathe(panel);
  await expect(
    panel.getByText("You're heading into an annual review with a clear intention: to slow down. Let that guide you."),
  ).toBeVisible();

  await button(panel, 'Agenda').click();
  await expect(panel.getByRole('listitem')).toContainText('Okafor first meeting');
  // The breathing has moved the page's clock on by about a minute.
  await expect(panel.getByText(/Google Calendar · read (just now|in the last hour)/)).toBeVisible();
  expect(JSON.stringify(await extension.stored('local'))).not.toMatch(/harlow|okafor|slow down/i);
});

test('Outlook: the popup names the meeting, and the ritual ends without breathing', async ({ extension }) => {
  await extension.visit(...outlook([meetingIn(4, 'Reyes <b>review</b>')]));
  await expect.poll(extension.notifications).toHaveLength(1);

  const popup = await extension.openPopup();
  await expect(popup.getByText("Hi. I'm glad you're here.")).toBeVisible();
  await expect(popup.getByText('Reyes <b>review</b>')).toBeVisible();
  await finishWithoutBreathing(popup);
  await expect(popup.getByText('the space you create for your client to feel heard.')).toBeVisible();
  await expect.poll(extension.badge).toBe('');
});

test('the popup hands a ritual in progress to the side panel', async ({ extension }) => {
  const popup = await extension.openPopup();
  await answerAll(popup, ['a first meeting']);
  await button(popup, 'Open side panel').click();

  const panel = await extension.attach('sidepanel.html');
  await expect(panel.getByRole('textbox', { name: /one intention/ })).toBeVisible();
  await expect(button(panel, 'Edit: a first meeting')).toBeVisible();
});

test('the shortcut opens the panel, which with no calendar shows the ritual and how to connect one', async ({
  extension,
}) => {
  const page = await extension.visit('https://crm.example.com/', '<title>A page</title>');
  const session = await extension.context.newCDPSession(page);
  const altAndShift = 1 | 8;
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    modifiers: altAndShift,
    key: 'L',
    code: 'KeyL',
    windowsVirtualKeyCode: 76,
    nativeVirtualKeyCode: 76,
  });

  const panel = await extension.attach('sidepanel.html');
  await expect(button(panel, "Yes, I'm ready")).toBeVisible();
  await expect(panel.getByRole('link', { name: 'Google Calendar' })).toBeVisible();
});

test('the first-run page opens by itself, and its practice meeting brings a nudge', async ({ extension }) => {
  const welcome = extension.welcomePage();
  await button(welcome, 'Try a practice meeting').click();
  await expect.poll(extension.notifications).toHaveLength(1);

  await button(welcome, 'No, nothing came').click();
  await button(welcome, 'Open the warm-up anyway').click();
  await expect(
    (await extension.attach('sidepanel.html')).getByText('Practice meeting (not on your calendar)'),
  ).toBeVisible();
});
