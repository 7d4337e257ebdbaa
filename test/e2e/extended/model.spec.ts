import { buildSite } from '../../../scripts/site.js';
import { serve } from '../../support/hosts.js';
import { button, finishWithoutBreathing, openRow, meetingIn, PANEL_SIZE } from '../../support/advisor.js';
import { ics } from '../../support/feed-server.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { CLIENT, expectNameOnlyInClosing, expectTemplateFromBadModels, TITLE } from '../../support/model-checks.js';
import { MODEL, startModelServer } from '../../support/model-server.js';

const NEVER = 600_000;

test('in a page: the name is in the closing and in no request, and a bad model gives the template', async ({
  page,
}) => {
  const server = await startModelServer({ slowMs: NEVER });
  const bareTag = '<script type="module" src="/dist/warmup-agent.js"></script><warmup-agent></warmup-agent>';
  const site = await serve(await buildSite(), { pages: { '/': `<!doctype html>${bareTag}` } });
  const scripts = [];
  page.on('request', (request) => request.url().includes('/dist/') && scripts.push(new URL(request.url()).pathname));
  await page.goto(site.url);
  await finishWithoutBreathing(page);
  expect(scripts).toEqual(['/dist/warmup-agent.js']);

  await page.locator('warmup-agent').evaluate(
    async (element, { options, ...context }) => {
      const { chatWriter } = await import('/dist/model.js');
      Object.assign(element, context, { writer: chatWriter(options) }).restart();
    },
    { options: { baseUrl: server.baseUrl, model: MODEL }, clientName: CLIENT, meetingTitle: TITLE },
  );
  await expectNameOnlyInClosing(page, server);
  await expectTemplateFromBadModels(page, server);
  await Promise.all([server.close(), site.close()]);
});

test('in the extension: set up and tested in the options, with the same guarantees, and kept in the journal', async ({
  extension,
}) => {
  const server = await startModelServer({ slowMs: NEVER, apiKey: 'k3y-s3cr3t' });
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  await extension.preapprove(LOOPBACK);
  const options = await extension.open('options.html');
  await openRow(options, 'Advanced');
  await options.getByLabel('Model', { exact: true }).selectOption('An endpoint');
  await options.getByLabel('Model name').fill(MODEL);
  await options.getByLabel('Endpoint address').fill('http://model.example/v1');
  await button(options, 'Save endpoint').click();
  await expect(options.getByRole('alert')).toContainText('Plain http:// is allowed only for this computer');
  await options.getByLabel('Endpoint address').fill(server.baseUrl);
  await button(options, 'Save endpoint').click();
  await expect.poll(async () => (await extension.overview()).settings.modelUrl).toBe(server.baseUrl);
  await button(options, 'Test').click();
  await expect(options.getByRole('alert')).toContainText('key');

  await options.getByLabel('API key').fill('k3y-s3cr3t');
  await button(options, 'Save endpoint').click();
  await expect(button(options, 'Remove the key')).toBeVisible();
  await button(options, 'Test').click();
  await expect(options.getByText('You are about to sit with Sample Client')).toBeVisible();
  expect(JSON.stringify([await extension.stored('local'), await extension.stored('session')])).not.toContain('s3cr3t');

  server.requests.length = 0;
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  const to = await panel.evaluate(async () => `tab ${(await chrome.tabs.getCurrent()).id}`);
  await extension.send('addFile', { name: 'day.ics', texts: [ics([meetingIn(60, TITLE)])] });
  const [meeting] = (await extension.overview()).meetings;
  await extension.send('saveRun', { id: 'opening', opening: { source: 'agenda', clientName: CLIENT, meeting }, to });
  await expect(panel.getByText(`For ${CLIENT}`)).toBeVisible();
  await expectNameOnlyInClosing(panel, server);
  const kept = async () => (await extension.journal()).find(({ status }) => status === 'complete')?.model;
  await expect.poll(kept).toEqual({
    prompt: expect.stringContaining('$meeting_title'),
    reply: expect.stringContaining('$client'),
    verdict: 'accepted',
  });
  await expectTemplateFromBadModels(panel, server);
  await server.close();
});
