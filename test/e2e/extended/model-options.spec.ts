import { answerAll, button, finishWithoutBreathing, meetingIn, openRow, PANEL_SIZE } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { ics } from '../../support/feed-server.js';
import { MODEL, startModelServer } from '../../support/model-server.js';

test('"Test" gives the real cause, and a key goes only to the server that it was entered for', async ({
  extension,
}) => {
  const [ollama, other] = [await startModelServer({ refuseExtensions: true }), await startModelServer()];
  await extension.grant(LOOPBACK);
  await extension.send('changeSettings', { model: 'endpoint', modelUrl: ollama.baseUrl, modelName: MODEL });
  await extension.send('setModelKey', 'k3y-s3cr3t');
  const options = await extension.open('options.html');
  await openRow(options, 'Advanced');
  await button(options, 'Test').click();
  await expect(options.getByRole('alert')).toContainText('OLLAMA_ORIGINS');

  await extension.send('changeSettings', { modelUrl: other.baseUrl });
  await expect(options.getByLabel('Endpoint address')).toHaveValue(other.baseUrl);
  await button(options, 'Test').click();
  await expect(options.getByText('You are about to sit with')).toBeVisible();
  expect(JSON.stringify(other.requests)).not.toContain('s3cr3t');

  await options.getByLabel('Model', { exact: true }).selectOption('On this device');
  await expect(options.getByLabel('Endpoint address')).toHaveCount(0);
  await expect.poll(async () => (await extension.overview()).settings.model).toBe('on-device');
  await button(options, 'Test').click();
  await expect(options.getByRole('alert')).toContainText('built-in model');
  await Promise.all([ollama.close(), other.close()]);
});

test('"Test" tries what is typed without saving it, and fails a slow model', async ({ extension }) => {
  const [saved, typed] = [await startModelServer(), await startModelServer({ behaviour: 'slow', slowMs: 3000 })];
  await extension.grant(LOOPBACK);
  await extension.send('changeSettings', { model: 'endpoint', modelUrl: saved.baseUrl, modelName: MODEL });
  await extension.send('setModelKey', 'k3y-s3cr3t');
  const options = await extension.open('options.html');
  await openRow(options, 'Advanced');
  await options.getByLabel('Endpoint address').fill(typed.baseUrl);
  await button(options, 'Test').click();
  await expect(options.getByRole('alert')).toContainText('too slow');
  expect([saved.requests.length, typed.requests.length]).toEqual([0, 1]);
  expect(JSON.stringify(typed.requests)).not.toContain('s3cr3t');
  expect((await extension.overview()).settings.modelUrl).toBe(saved.baseUrl);

  await options.getByLabel('Model name').fill(' ');
  await button(options, 'Test').click();
  await expect(options.getByRole('alert')).toContainText('“Model name”');
  await Promise.all([saved.close(), typed.close()]);
});

test('no name on the agenda reaches the model, and the closing still has it', async ({ extension }) => {
  const reply = 'You think of $private_1, $private_2 and $private_3. Let there be room.';
  const server = await startModelServer({ behaviour: { reply } });
  await extension.grant(LOOPBACK);
  await extension.send('changeSettings', { model: 'endpoint', modelUrl: server.baseUrl, modelName: MODEL });
  const meetings = [
    meetingIn(-40, 'Harlow review'),
    meetingIn(75, 'Okafor annual review'),
    meetingIn(3000, 'Lindqvist'),
  ];
  await extension.send('addFile', { name: 'work.ics', texts: [ics(meetings)] });
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await panel
    .getByRole('button', { name: /^Warm up/ })
    .first()
    .click();
  await answerAll(panel, ['an annual review with Lindqvist', 'to forget harlow', 'unlike the Okafors']);
  // The closing waits only a moment for the model.
  await expect.poll(() => server.requests).toHaveLength(1);
  await button(panel, "No thanks, I'm ready").click();
  for (const name of ['Lindqvist', 'harlow', 'Okafors'])
    await expect(panel.getByText('You think of')).toContainText(name);
  expect(server.requests[0].body).toContain('an annual review with $private_');
  expect(JSON.stringify(server.requests)).not.toMatch(/harlow|okafor|lindqvist/i);
  await server.close();
});

test('no name reaches the model from two guests, a common word or typing alone, also after a restart', async ({
  extension,
}) => {
  const server = await startModelServer();
  await extension.grant(LOOPBACK);
  await extension.send('changeSettings', { model: 'endpoint', modelUrl: server.baseUrl, modelName: MODEL });
  const attendees = ['ngozi.adeyemi@gmail.example', 'tim.baker@law.example'];
  const meetings = [meetingIn(75, 'Estate review', { attendees }), meetingIn(200, 'Call with Mr. Read')];
  await extension.send('addFile', { name: 'work.ics', texts: [ics(meetings)] });

  async function sentFor(answers) {
    const panel = await extension.open('sidepanel.html', PANEL_SIZE);
    await panel
      .getByRole('button', { name: /^Warm up/ })
      .first()
      .click();
    await finishWithoutBreathing(panel, answers);
    await expect.poll(() => server.requests.filter(({ body }) => body)).toHaveLength(1);
    const { messages } = JSON.parse(server.requests.splice(0).find(({ body }) => body).body);
    return messages.at(-1).content;
  }

  const answers = ['a review with ngozi and tim baker', 'to hear Ira, mrs do and read', 'Roth is calm'];
  const names = /\b(?:ngozi|tim|baker|ira|do|read|roth)\b/i;
  expect(await sentFor(answers)).not.toMatch(names);
  await extension.close();
  await extension.launch();
  // The guests are known only once the file has been read again.
  await expect.poll(extension.titles).toContain('Estate review');
  expect(await sentFor(answers)).not.toMatch(names);
  await server.close();
});
