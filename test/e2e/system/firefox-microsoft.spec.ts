// Signing in with Microsoft in Firefox. .ci/checks/firefox.sh builds the add-on and sets FIREFOX_PATH.
import { readFileSync } from 'node:fs';
import { expect, test } from 'playwright/test';
import { HOUR, MINUTE } from '../../../core/time.js';
import { clickButton, launchFirefox, openInAddOn } from '../../support/firefox.js';
import { graphEvent } from '../../support/graph-events.js';
import { APP, HOSTS, MicrosoftServer } from '../../support/microsoft-server.js';

test('a sign-in, both kinds of renewal, a revocation and a sign-out', async () => {
  test.setTimeout(4 * MINUTE);
  const microsoft = await MicrosoftServer.start();
  microsoft.graph.events = [graphEvent('Harlow review', Date.now() + HOUR)];
  const firefox = await launchFirefox({
    acceptInsecureCerts: true,
    prefs: {
      'network.proxy.no_proxies_on': HOSTS.join(),
      'network.dns.localDomains': HOSTS.join(),
      'network.socket.forcePort': `443=${microsoft.port}`,
      'extensions.webextOptionalPermissionPrompts': false,
    },
  });
  try {
    const page = await openInAddOn(firefox, 'options.html#add-calendar');
    const send = (command, ...input) =>
      page.evaluate((message) => chrome.runtime.sendMessage(message), { command, input });
    const click = (label) => clickButton(page, label);
    const seen = () =>
      page.evaluate(async () => {
        const { meetings, calendars } = (await chrome.storage.session.get('overview')).overview;
        return [meetings.map(({ title }) => title), calendars.map(({ failure }) => failure?.code ?? 'well')];
      });
    const soon = (value) => expect.poll(value, { timeout: 30_000 });

    const redirectUrl = await page.evaluate(() => chrome.identity.getRedirectURL());
    expect(readFileSync(new URL('../../../docs/firms/deploy.md', import.meta.url), 'utf8')).toContain(redirectUrl);
    microsoft.register(redirectUrl);
    await send('changeSettings', APP);
    await click('Sign in with Microsoft');
    await soon(seen).toEqual([['Harlow review'], ['well']]);

    await microsoft.end('access_token');
    await send('refreshCalendars');
    await microsoft.end('access_token', 'refresh_token');
    await send('refreshCalendars');
    expect(microsoft.issued).toEqual(['window', 'refresh', 'silent']);

    await microsoft.end('access_token', 'grant');
    await send('refreshCalendars');
    expect(await seen()).toEqual([['Harlow review'], ['consent']]);
    await click('Sign in again');
    await soon(seen).toEqual([['Harlow review'], ['well']]);

    await click('Sign out');
    await soon(seen).toEqual([[], []]);
  } finally {
    await firefox.close();
    microsoft.close();
  }
});
