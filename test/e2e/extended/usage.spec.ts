import { button, finishWithoutBreathing, openRow, PANEL_SIZE } from '../../support/advisor.js';
import { startCollector } from '../../support/collector.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';

test('Reports wait out an outage and a restart, and carry nothing that was typed', async ({ extension }) => {
  const collector = await startCollector();
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  await extension.preapprove(LOOPBACK);
  const options = await extension.open('options.html');
  await openRow(options, 'Advanced');
  await options.getByLabel('Send usage to my firm').check();
  await options.getByLabel('Collector address').fill(collector.endpoint);
  await button(options, 'Save collector').click();
  await expect(options.getByText('0 sent, 0 waiting')).toBeVisible();

  // Without the header, three tries fail within seconds, and the next waits five minutes.
  collector.behave = () => ({ status: 503, headers: { 'Retry-After': '10' } });
  await finishWithoutBreathing(await extension.open('sidepanel.html', PANEL_SIZE), [
    'the Harlow review',
    'to slow down',
    'heard',
  ]);
  await expect(options.getByText('0 sent, 1 waiting')).toBeVisible();
  await expect(options.getByText('The collector is unavailable (503).')).toBeVisible();
  await options.getByText('Exactly what is sent').click();
  expect(JSON.parse(await options.locator('pre').textContent())).toEqual(JSON.parse(collector.requests[0].body));

  await extension.close();
  collector.behave = () => ({});
  await extension.launch();
  const [{ id }] = await extension.journal();
  await expect
    .poll(() => collector.records.map((record) => Object.values(record).includes(id)), { timeout: 30_000 })
    .toEqual([true]);
  expect(JSON.stringify(collector.requests)).not.toMatch(/harlow|slow down|heard/i);
  await collector.close();
});

test('a new collector gets what was waiting only when the advisor says so', async ({ extension }) => {
  const [old, next] = [await startCollector(), await startCollector()];
  old.behave = () => ({ status: 503 });
  await extension.grant(LOOPBACK);
  await extension.send('changeSettings', { usage: true, usageEndpoint: old.endpoint });
  await finishWithoutBreathing(await extension.open('sidepanel.html', PANEL_SIZE));
  const options = await extension.open('options.html');
  await openRow(options, 'Advanced');
  await expect(options.getByText('0 sent, 1 waiting')).toBeVisible();

  await options.getByLabel('Collector address').fill(next.endpoint);
  await button(options, 'Save collector').click();
  await expect(options.getByText('An earlier collector never received 1 record.')).toBeVisible();
  await openRow(options, 'Advanced');
  await expect(options.getByText('Open Advanced to send or discard 1 usage record.')).toBeVisible();
  await openRow(options, 'Advanced');
  expect(next.requests).toEqual([]);
  await button(options, 'Send to this collector').click();
  await expect(options.getByText('1 sent, 0 waiting')).toBeVisible();
  expect(next.records).toHaveLength(1);
  await Promise.all([old.close(), next.close()]);
});
