// A real calendar server. .ci/checks/radicale.sh installs it.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MINUTE } from '../../../core/time.js';
import { button, meetingIn, openRow } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { ics } from '../../support/feed-server.js';
import { freePort } from '../../support/free-port.js';

const [USER, PASSWORD] = ['advisor', 'pässword'];
let server, folder, calendar;

const request = (method, path, body) =>
  fetch(calendar + path, {
    method,
    body,
    headers: { authorization: `Basic ${Buffer.from(`${USER}:${PASSWORD}`).toString('base64')}` },
  });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'radicale-'));
  writeFileSync(join(folder, 'users'), `${USER}:${PASSWORD}\n`);
  const host = `127.0.0.1:${await freePort()}`;
  const options = {
    config: '',
    'server-hosts': host,
    'storage-filesystem-folder': folder,
    'auth-type': 'htpasswd',
    'auth-htpasswd-filename': join(folder, 'users'),
    'auth-htpasswd-encryption': 'plain',
  };
  server = spawn(
    'radicale',
    Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]),
    { stdio: 'ignore' },
  );
  calendar = `http://${host}/${USER}/work/`;
  await expect(async () => expect((await request('MKCALENDAR', '')).status).toBe(201)).toPass({ timeout: 20_000 });
});

test.afterAll(() => {
  server?.kill();
  rmSync(folder, { recursive: true, force: true });
});

test('a meeting moved on the server moves its nudge', async ({ extension }) => {
  async function book(meeting) {
    expect((await request('PUT', 'review.ics', ics([meeting]))).ok).toBe(true);
    return meeting.start - 5 * MINUTE;
  }
  async function letTenMinutesPass() {
    await extension.ageFeeds(10 * MINUTE);
    await extension.ringCalendarAlarms();
  }

  const first = await book(meetingIn(60));
  await extension.preapprove(LOOPBACK);
  const options = await extension.open('options.html');
  await openRow(options, 'Add a calendar');
  await options.getByLabel('Calendar address', { exact: true }).fill(calendar);
  await button(options, 'Subscribe').click();
  await expect(options.getByRole('alert')).toContainText(/password/);

  await options.getByText('It needs a password').click();
  await options.getByLabel('User name').fill(USER);
  await options.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(options, 'Subscribe').click();
  await expect.poll(() => extension.alarm('nudge')).toBe(first);
  await options.close();

  const second = await book(meetingIn(120));
  await letTenMinutesPass();
  await expect.poll(() => extension.alarm('nudge')).toBe(second);

  await book(meetingIn(4));
  await letTenMinutesPass();
  await expect.poll(extension.notifications).toHaveLength(1);
});
