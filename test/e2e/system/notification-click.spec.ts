// A real mouse on the browser's real notification. Run under Xvfb by .ci/checks/notification-click.sh.
import { execFileSync } from 'node:child_process';
import { button, google, meetingIn } from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';

test.use({
  launchOverrides: { headless: false, args: ['--disable-features=NativeNotifications,SystemNotifications'] },
});

const xdotool = (...words) => execFileSync('xdotool', words.map(String), { encoding: 'utf8' }).trim();

/** The notification is the only small window on the display. */
function notificationBox() {
  const boxes = xdotool('search', '--onlyvisible', '--name', '')
    .split('\n')
    .map((id) =>
      Object.fromEntries(
        xdotool('getwindowgeometry', '--shell', id)
          .split('\n')
          .map((line) => [line.split('=')[0], Number(line.split('=')[1])]),
      ),
    );
  return boxes.find(({ WIDTH, HEIGHT }) => WIDTH > 300 && WIDTH < 420 && HEIGHT < 250);
}

test('"Snooze" takes the notification away, and a click on it opens the side panel at the ritual', async ({
  extension,
}) => {
  test.setTimeout(150_000);
  await extension.visit(...google([meetingIn(5)]));
  const click = (place) =>
    expect(async () => {
      const box = notificationBox();
      xdotool('mousemove', ...place(box), 'click', 1);
      await expect.poll(extension.notifications, { timeout: 2000 }).toEqual([]);
    }).toPass({ timeout: 20_000 });

  await expect.poll(extension.notifications).toHaveLength(1);
  await click(({ X, Y, HEIGHT }) => [X + 70, Y + HEIGHT - 24]);
  expect(await extension.badge()).toMatch(/^\dm$/);

  await expect.poll(extension.notifications, { timeout: 75_000 }).toHaveLength(1);
  await click(({ X, Y }) => [X + 120, Y + 50]);
  const panel = await extension.attach('sidepanel.html');
  await expect(button(panel, "Yes, I'm ready")).toBeVisible();
  await expect(panel.getByText('Harlow annual review')).toBeVisible();
});
