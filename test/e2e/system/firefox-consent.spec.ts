// Firefox's own consent to each kind of data. .ci/checks/firefox.sh builds the add-on and sets FIREFOX_PATH.
import { expect, test } from 'playwright/test';
import { MINUTE } from '../../../core/time.js';
import { meetingIn } from '../../support/advisor.js';
import { startCollector } from '../../support/collector.js';
import { feedServer } from '../../support/feed-server.js';
import { clickButton, launchFirefox, openInAddOn } from '../../support/firefox.js';
import { MODEL, startModelServer } from '../../support/model-server.js';

test('usage, answers and passwords each wait for consent, even to a host that is allowed', async () => {
  test.setTimeout(3 * MINUTE);
  const [collector, model, feed] = await Promise.all([
    startCollector(),
    startModelServer(),
    feedServer([meetingIn(40)]),
  ]);
  const firefox = await launchFirefox({ prefs: { 'extensions.webextOptionalPermissionPrompts': false } });
  try {
    const page = await openInAddOn(firefox, 'options.html');
    const send = (command, ...input) =>
      page.evaluate((message) => chrome.runtime.sendMessage(message), { command, input });
    const agreed = () => page.evaluate(async () => (await chrome.permissions.getAll()).data_collection.sort());
    const withdraw = (kind) => page.evaluate((name) => chrome.permissions.remove({ data_collection: [name] }), kind);
    const soon = (value) => expect.poll(value, { timeout: 30_000 });
    const finishRun = (id) =>
      send('saveRun', {
        id,
        hasEnded: true,
        report: {
          id,
          startedAt: new Date().toISOString(),
          durationMs: 1,
          status: 'complete',
          branch: 'breath_no',
          didBreathe: false,
          abandonedAt: null,
        },
      });
    const askModel = () =>
      page.evaluate(async () => {
        const stream = document.querySelector('options-page').host.streamFromModel({ system: 's', user: 'u' }, {});
        return Array.fromAsync(stream).then(
          () => 'answered',
          ({ message }) => message,
        );
      });
    expect(await agreed()).toEqual([]);

    await send('changeSettings', { usage: true, usageEndpoint: collector.endpoint });
    await finishRun('first');
    await clickButton(page, 'Allow');
    await soon(() => collector.records).toHaveLength(1);
    expect(await agreed()).toEqual(['technicalAndInteraction']);

    // All three servers are on the host that is now allowed.
    await withdraw('technicalAndInteraction');
    await finishRun('second');
    await send('changeSettings', { model: 'endpoint', modelUrl: model.baseUrl, modelName: MODEL });
    expect(await askModel()).toBe('model-not-allowed');
    const { result } = await send('addFeed', { address: feed.url, username: 'ana', password: 'secret' });
    expect(result.code).toBe('permission');
    expect([collector.records.length, model.requests, feed.answered]).toEqual([1, [], []]);

    await clickButton(page, 'Allow');
    await soon(() => collector.records).toHaveLength(2);
    expect(await askModel()).toBe('answered');
  } finally {
    await firefox.close();
    await Promise.all([collector.close(), model.close()]);
  }
});
