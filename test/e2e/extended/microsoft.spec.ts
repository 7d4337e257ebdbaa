import { HOUR, MINUTE } from '../../../core/time.js';
import { button } from '../../support/advisor.js';
import { test as base, expect } from '../../support/extension.js';
import { GRAPH, graphEvent, OWNER } from '../../support/graph-events.js';
import { APP, HOSTS, MicrosoftServer } from '../../support/microsoft-server.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  microsoft: async ({}, use) => {
    const microsoft = await MicrosoftServer.start();
    await use(microsoft);
    microsoft.close();
  },
  launchOverrides: async ({ microsoft }, use) => {
    const rules = [...HOSTS.map((host) => `MAP ${host} 127.0.0.1:${microsoft.port}`), 'MAP * ~NOTFOUND'];
    await use({ args: [`--host-resolver-rules=${rules.join(', ')}`, '--ignore-certificate-errors'] });
  },
});

const soon = (value) => expect.poll(value, { timeout: 30_000 });
const mayReachGraph = (extension) =>
  extension.call((origin) => chrome.permissions.contains({ origins: [origin] }), `${GRAPH}/*`);

async function openSettings(extension, microsoft) {
  await extension.context.unrouteAll();
  microsoft.register(await extension.call(() => chrome.identity.getRedirectURL()));
  await extension.preapprove(`${GRAPH}/*`);
  return extension.open('options.html#add-calendar');
}

test('an advisor signs in, stays signed in, signs in again once consent is revoked, and signs out', async ({
  extension,
  microsoft,
}) => {
  test.setTimeout(3 * MINUTE);
  microsoft.graph.events = [
    graphEvent('Harlow review', Date.now() + HOUR),
    graphEvent('Okafor review', Date.now() + 3 * HOUR),
  ];
  const settings = await openSettings(extension, microsoft);
  await settings.getByText('Sign in with Microsoft').click();
  await expect(settings.locator('account-options .note')).toContainText(`https://${extension.id}.chromiumapp.org/`);
  await settings.getByText('Enter the IDs from your IT team').click();
  await settings.getByLabel('Application (client) ID').fill(` ${APP.microsoftClientId} `);
  await settings.getByLabel('Directory (tenant) ID').fill(APP.microsoftTenant);
  await button(settings, 'Save the IDs').click();
  await button(settings, 'Sign in with Microsoft').click();
  await expect(settings.locator('account-options')).toContainText(`Signed in with Microsoft as ${OWNER}`, {
    timeout: 30_000,
  });
  await soon(extension.titles).toEqual(['Harlow review', 'Okafor review']);
  // The list of calendars is asked for with the same token, which must not end under it.
  await expect(settings.getByText('Your main calendar')).toBeVisible({ timeout: 30_000 });

  microsoft.graph.events.pop();
  await microsoft.end('access_token');
  await extension.stopWorker();
  await extension.send('refreshCalendars');
  expect([await extension.titles(), microsoft.issued]).toEqual([['Harlow review'], ['window', 'refresh']]);

  await microsoft.end('access_token', 'refresh_token');
  await extension.send('refreshCalendars');
  expect(microsoft.issued).toEqual(['window', 'refresh', 'silent']);

  await microsoft.end('access_token', 'grant');
  await extension.send('refreshCalendars');
  expect([await extension.titles(), await extension.badge()]).toEqual([['Harlow review'], '!']);
  const panel = await extension.open('sidepanel.html');
  await expect(panel.getByText('needs an administrator’s consent')).toBeVisible();
  await button(panel, 'Sign in again').click();
  await soon(extension.badge).toBe('');
  expect(microsoft.issued.at(-1)).toBe('window');

  expect(await mayReachGraph(extension)).toBe(true);
  await button(settings, 'Sign out').click();
  await soon(extension.titles).toEqual([]);
  expect([await mayReachGraph(extension), (await extension.stored('local')).memory.times]).toEqual([false, []]);
});

test('a sign-in that needs an administrator says so, and keeps nothing', async ({ extension, microsoft }) => {
  microsoft.needsAdministrator = true;
  await extension.send('changeSettings', APP);
  const settings = await openSettings(extension, microsoft);
  await button(settings, 'Sign in with Microsoft').click();
  await expect(settings.getByRole('alert')).toContainText('needs an administrator’s consent', { timeout: 30_000 });
  expect([await mayReachGraph(extension), (await extension.overview()).calendars]).toEqual([false, []]);

  const warnings = (without) =>
    extension.call((name) => {
      const manifest = chrome.runtime.getManifest();
      const permissions = manifest.permissions.filter((each) => each !== name);
      return chrome.management.getPermissionWarningsByManifest(JSON.stringify({ ...manifest, permissions }));
    }, without);
  expect(await warnings(null), 'the identity permission adds no warning').toEqual(await warnings('identity'));
});

test('a sign-in that the worker does not outlive says so, and the next can add a shared calendar', async ({
  extension,
  microsoft,
}) => {
  const body = { contentType: 'text', content: 'https://us02web.zoom.us/j/123456789' };
  microsoft.graph.events = [graphEvent('Harlow review', Date.now() + HOUR, { body, bodyPreview: body.content })];
  const events = [graphEvent('Okafor review', Date.now() + 3 * HOUR)];
  microsoft.graph.calendars = [{ id: 'AAMk/2=', name: 'Sam Ito', owner: 'sam@whitlockwealth.example', events }];
  await extension.send('changeSettings', APP);
  const settings = await openSettings(extension, microsoft);

  microsoft.isGraphSilent = true;
  await button(settings, 'Sign in with Microsoft').click();
  await soon(() => microsoft.issued).toEqual(['window']);
  await extension.stopWorker();
  await expect(settings.getByRole('alert')).toContainText('The browser stopped the extension');
  await soon(() => mayReachGraph(extension)).toBe(false);

  microsoft.isGraphSilent = false;
  await button(settings, 'Sign in with Microsoft').click();
  await soon(extension.titles).toEqual(['Harlow review']);
  expect((await extension.overview()).meetings[0].joinUrl, 'the body is withheld').toBeUndefined();
  await settings.getByLabel('Sam Ito').check();
  await soon(extension.titles).toEqual(['Harlow review', 'Okafor review']);
});
