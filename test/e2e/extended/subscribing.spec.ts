import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, meetingIn, openRow, PANEL_SIZE } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer, ics } from '../../support/feed-server.js';

test('a wrong address or password is not kept, and empty boxes keep the password', async ({ extension }) => {
  const server = createServer(({ url, headers }, response) => {
    const { port } = server.address();
    if (url === '/moved.ics') return response.writeHead(302, { Location: `http://localhost:${port}/work.ics` }).end();
    if (url === '/digest.ics')
      return response.writeHead(401, { 'WWW-Authenticate': 'Digest realm="a", nonce="1"' }).end();
    if (url === '/wrok.ics') return response.writeHead(404).end();
    const isKnown = headers.authorization === `Basic ${btoa('ana:right')}`;
    response.writeHead(isKnown ? 200 : 401).end(ics([meetingIn(60)]));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await extension.preapprove(LOOPBACK);
  const options = await extension.open('options.html');
  await openRow(options, 'Add a calendar');
  await options.getByText('It needs a password').click();
  const address = options.getByLabel('Calendar address', { exact: true });
  const subscribe = async (path, username = '', password = '') => {
    await address.fill(`http://127.0.0.1:${server.address().port}/${path}`);
    await options.getByLabel('User name').fill(username);
    await options.getByLabel('Password', { exact: true }).fill(password);
    await button(options, 'Subscribe').click();
  };
  const calendars = async () => (await extension.overview()).calendars.map(({ name, failure }) => failure ?? name);

  for (const [path, cause] of Object.entries({ wrok: '404', moved: 'another site', digest: 'Digest' })) {
    await subscribe(`${path}.ics`, 'ana', 'right');
    await expect(options.getByRole('alert')).toContainText(cause);
    expect(await calendars()).toEqual([]);
  }
  expect(await extension.call((origin) => chrome.permissions.contains({ origins: [origin] }), LOOPBACK)).toBe(false);

  await subscribe('work.ics', 'ana', 'right');
  await expect(address).toHaveValue('');
  await subscribe('work.ics', 'ana', 'wrong');
  await expect(options.getByRole('alert')).toContainText('refused the user name or password');
  await subscribe('work.ics');
  await expect(address).toHaveValue('');
  await subscribe('home.ics', 'ana', 'right');
  await expect(address).toHaveValue('');
  expect((await calendars()).sort()).toEqual(['127.0.0.1 (…home)', '127.0.0.1 (…work)']);
  server.closeAllConnections();
  server.close();
});

test('a bad file costs only itself, and a newer copy replaces an older but not the reverse', async ({ extension }) => {
  const [kept, deleted] = [meetingIn(60, 'Harlow review'), meetingIn(120, 'Okafor review')];
  const older = ics([kept, deleted]).replace(/DTSTAMP:\d{4}/g, 'DTSTAMP:2020');
  const options = await extension.open('options.html');
  await openRow(options, 'Add a calendar');
  const choose = (files) =>
    options
      .getByLabel(/drop in an .ics/)
      .setInputFiles(
        Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/calendar', buffer: Buffer.from(text) })),
      );

  await choose({ 'work.ics': older, 'notes.ics': 'Hello', 'spent.ics': ics([meetingIn(-50_000, 'Long ago')]) });
  await expect(options.getByRole('alert')).toContainText('notes.ics: This is not a calendar');
  await expect(options.getByText('no meetings in the next seven days')).toHaveCount(1);

  await choose({ 'work (1).ics': ics([kept]) });
  await expect(options.getByText('work (1).ics has replaced work.ics')).toBeVisible();
  await choose({ 'work.ics': older });
  await expect(options.getByRole('alert')).toContainText('older copy of work (1).ics');
  expect(await extension.titles()).toEqual(['Harlow review']);
});

test('an import that the worker does not outlive says so, and can be repeated', async ({ extension }) => {
  const options = await extension.open('options.html#add-calendar');
  const file = { name: 'work.ics', mimeType: 'text/calendar', buffer: Buffer.from(ics([meetingIn(60)])) };
  const choose = () => options.getByLabel(/drop in an .ics/).setInputFiles(file);
  await extension.send('refresh');
  const worker = extension.worker();
  await worker.evaluate(() => {
    chrome.storage.session.set = () => new Promise(() => (globalThis.isStuck = true));
  });
  await choose();
  await expect.poll(() => worker.evaluate(() => globalThis.isStuck)).toBe(true);
  // What is stuck may be the page's own refresh, with the import still on its way.
  const locks = () => extension.call(async () => (await navigator.locks.query()).held.map(({ name }) => name));
  await expect.poll(locks).toContain('import a calendar');
  await extension.stopWorker();
  await expect(options.getByRole('alert')).toContainText('work.ics: The browser stopped the extension');

  await choose();
  await expect(options.getByRole('alert')).toHaveCount(0);
  await expect.poll(extension.titles).toHaveLength(1);
  await expect(options.getByText('imported just now')).toHaveCount(1);
});

test('a changed password is entered from the panel', async ({ extension }) => {
  const feed = await feedServer([meetingIn(60)]);
  await extension.grant(LOOPBACK);
  await extension.subscribe(feed.url);
  feed.status = 401;
  await extension.send('refreshCalendars');
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await button(panel, 'Enter the password').click();
  await panel.getByLabel('User name').fill('dana');
  await panel.getByLabel('Password').fill('new');
  feed.status = 200;
  await button(panel, 'Save the password').click();
  await expect(panel.getByText('127.0.0.1 · read just now')).toBeVisible();
});
