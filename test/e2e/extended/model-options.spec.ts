import { button } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { MODEL, startModelServer } from '../../support/model-server.js';

test('"Test" gives the real cause, and a key goes only to the server that it was entered for', async ({
  extension,
}) => {
  const [ollama, other] = [await startModelServer({ refuseExtensions: true }), await startModelServer()];
  await extension.grant(LOOPBACK);
  await extension.send('changeSettings', { model: 'endpoint', modelUrl: ollama.baseUrl, modelName: MODEL });
  await extension.send('setModelKey', 'k3y-s3cr3t');
  const options = await extension.open('options.html');
  await button(options, 'Test').click();
  await expect(options.getByRole('alert')).toContainText('OLLAMA_ORIGINS');

  await extension.send('changeSettings', { modelUrl: other.baseUrl });
  await button(options, 'Test').click();
  await expect(options.getByText('You are about to sit with')).toBeVisible();
  expect(JSON.stringify(other.requests)).not.toContain('s3cr3t');

  await options.getByLabel('Model', { exact: true }).selectOption('On this device');
  await expect(options.getByLabel('Endpoint address')).toHaveCount(0);
  await button(options, 'Test').click();
  await expect(options.getByRole('alert')).toContainText('built-in model');
  await Promise.all([ollama.close(), other.close()]);
});
