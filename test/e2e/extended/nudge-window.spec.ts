import { button } from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';

test('an advisor who saw no notification gets the small window, which leads to the warm-up', async ({ extension }) => {
  const smallWindow = (path) => extension.context.pages().find((page) => page.url() === extension.url(path));
  async function opened(path) {
    await expect.poll(() => smallWindow(path)).toBeDefined();
    return smallWindow(path);
  }
  const welcome = extension.welcomePage();
  await extension.send('changeSettings', { sound: true });
  await button(welcome, 'Try a practice meeting').click();
  await button(welcome, 'No, nothing came').click();
  await button(welcome, 'Use the small window').click();

  const untouched = await opened('nudge.html');
  await expect(untouched.getByRole('heading')).toContainText('Practice meeting at');
  await untouched.keyboard.type('still typing \n');
  await extension.send('changeSettings', { nudge: false });
  await expect.poll(() => untouched.isClosed()).toBe(true);
  expect((await extension.stored('session')).runs ?? []).toEqual([]);

  await extension.send('changeSettings', { nudge: true });
  await extension.send('startPractice');
  const nudge = await opened('nudge.html');
  await button(nudge, 'Warm up now').click();
  const ritual = await opened('sidepanel.html');
  await expect(ritual.getByText('Practice meeting (not on your calendar)')).toBeVisible();
  await expect.poll(() => nudge.isClosed()).toBe(true);
});
