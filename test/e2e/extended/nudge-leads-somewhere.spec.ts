import { answer, answerAll, button, google, meetingIn, redraw } from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';

const outcomes = async (extension) =>
  (await extension.journal()).map(({ status, abandonedAt }) => abandonedAt ?? status);
const inMemory = async (extension) => JSON.stringify(await extension.stored('session'));

test('with a pop-out last in use, the notification, the menu and the shortcut share one small window', async ({
  extension,
}) => {
  await extension.visit(...google([meetingIn(4)]));
  await expect.poll(extension.notifications).toHaveLength(1);
  const [tab] = (await extension.call(() => chrome.windows.create({ type: 'popup', url: 'about:blank' }))).tabs;
  const smallWindows = () => extension.context.pages().filter((page) => page.url().endsWith('sidepanel.html'));
  async function opensWith(act, text) {
    await extension.call((id) => chrome.windows.update(id, { focused: true }), tab.windowId);
    await act();
    await expect.poll(() => smallWindows().length).toBe(1);
    await expect(smallWindows()[0].getByText(text).first()).toBeVisible();
  }
  await opensWith(() => extension.clickNotification(), "Yes, I'm ready");
  await opensWith(
    () => extension.fire('contextMenus', 'onClicked', { selectionText: 'Ana Reyes' }, tab),
    'For Ana Reyes',
  );
  await smallWindows()[0].close();
  await opensWith(() => extension.fire('commands', 'onCommand', 'open-panel', tab), 'Harlow annual review');
});

test('“Not right now” leaves the nudge, and a warm-up from the context menu uses it up', async ({ extension }) => {
  await extension.visit(...google([meetingIn(4)]));
  await expect.poll(extension.notifications).toHaveLength(1);
  const popup = await extension.open('popup.html');
  await button(popup, 'Not right now').click();
  await expect.poll(() => inMemory(extension)).toContain('TERMINAL_DECLINED');
  await extension.send('refresh');
  expect(await extension.badge()).toMatch(/^\dm$/);

  await extension.fire('contextMenus', 'onClicked', { selectionText: 'Ana Reyes' });
  await button(await extension.attach('sidepanel.html'), "Yes, I'm ready").click();
  await expect.poll(extension.badge).toBe('');
});

test('a click on a notification carries the popup’s warm-up to the panel', async ({ extension }) => {
  const tab = await extension.visit(...google([]));
  const popup = await extension.openPopup();
  await answerAll(popup, ['a trust review']);
  await redraw(tab, google([meetingIn(4)]));
  await expect.poll(extension.notifications).toHaveLength(1);
  await extension.clickNotification();
  await expect(button(await extension.attach('sidepanel.html'), 'Edit: a trust review')).toBeVisible();
});

test('a ritual outlasts each reload of the real panel, in memory only, and is journalled once', async ({
  extension,
}) => {
  await extension.send('changeSettings', { journal: true });
  await extension.fire('commands', 'onCommand', 'open-panel');
  const panel = await extension.attach('sidepanel.html');
  await answerAll(panel, ['a trust review']);
  await panel.getByRole('textbox').fill('to slo');
  await panel.reload();
  await expect(panel.getByRole('textbox')).toHaveValue('to slo');
  await answer(panel, 'to slow down', 'heard');
  await button(panel, "No thanks, I'm ready").click();
  await panel.reload();
  await expect(panel.getByText("You're heading into a trust review")).toBeVisible();
  expect(JSON.stringify(await extension.stored('local'))).not.toContain('trust');

  await panel.close();
  await expect.poll(() => inMemory(extension), { timeout: 30_000 }).not.toContain('trust');
  expect(await outcomes(extension)).toEqual(['complete']);
});
