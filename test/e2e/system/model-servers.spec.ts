// Real Ollama and llama.cpp, serving a model that always says the same. .ci/checks/model-servers.sh installs them.
import { chatWriter, writeClosing } from '../../../core/model/index.js';
import { button, openRow } from '../../support/advisor.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { parrotModel } from '../../support/parrot-model.js';
import { MODEL, startLlamaCpp, startOllama } from '../../support/real-model-servers.js';

const THOUGHT = ['<think>They want ', 'some calm.</think>'];
const ACTION = ['<action type="tool" id="who">{"name": "client_name", "output', '_key": "client"}</action>'];
const BODY = ['You are about to sit with $cli', 'ent, and you have chosen to slow down. ', 'Let there be room.'];
const THINKER = parrotModel([...THOUGHT, ...ACTION, '<response>', ...BODY, '</response>']);
const RAMBLER = parrotModel(BODY, { isEndless: true });

const running = [];
const started = async (server) => (running.push(await server), running.at(-1));
test.afterEach(() => Promise.all(running.splice(0).map((server) => server.close())));

async function verdictFrom(options) {
  const { verdict } = await writeClosing({
    writer: chatWriter({ model: MODEL, ...options }),
    answers: { meetingType: 'an annual review', intention: 'to slow down', clientFeeling: 'heard' },
    facts: { clientName: 'Ana Reyes' },
  });
  return verdict;
}

const failure = (cause) => ({ accepted: false, reason: 'writer-failed', message: expect.stringContaining(cause) });

for (const [name, start] of Object.entries({ Ollama: startOllama, 'llama.cpp': startLlamaCpp })) {
  test(`${name}: the body arrives without the reasoning, and a wrong address is named`, async () => {
    const { baseUrl, origin } = await started(start(THINKER));
    expect(await verdictFrom({ baseUrl })).toEqual({
      accepted: true,
      body: BODY.join(''),
      variables: { client: 'Ana Reyes' },
    });
    expect(await verdictFrom({ baseUrl: `${origin}/api` })).toMatchObject(failure('usually ends in /v1'));
  });

  test(`${name}: the token limit stops an endless model`, async () => {
    const { baseUrl } = await started(start(RAMBLER));
    expect(await verdictFrom({ baseUrl })).toMatchObject(failure('used up its tokens'));
  });
}

test('Ollama: a model that it does not have is named', async () => {
  const { baseUrl } = await started(startOllama(THINKER));
  expect(await verdictFrom({ baseUrl, model: 'absent' })).toMatchObject(failure('no model named "absent"'));
});

test('llama.cpp: only the right key is taken', async () => {
  const { baseUrl } = await started(startLlamaCpp(THINKER, { apiKey: 'right' }));
  expect(await verdictFrom({ baseUrl })).toMatchObject(failure('needs a key'));
  expect(await verdictFrom({ baseUrl, apiKey: 'wrong' })).toMatchObject(failure('refused the key'));
  expect(await verdictFrom({ baseUrl, apiKey: 'right' })).toMatchObject({ accepted: true });
});

test('Ollama refuses the extension, and the fix that "Test" gives works', async ({ extension }) => {
  await extension.grant(LOOPBACK);
  const options = await extension.open('options.html');
  await openRow(options, 'Advanced');
  async function tryOllama(settings) {
    const { baseUrl } = await started(startOllama(THINKER, settings));
    // Ollama loads a model at its first call, which "Test" may count as too slow.
    await verdictFrom({ baseUrl });
    await extension.send('changeSettings', { model: 'endpoint', modelUrl: baseUrl, modelName: MODEL });
    await expect(options.getByLabel('Endpoint address')).toHaveValue(baseUrl);
    await button(options, 'Test').click();
  }

  await tryOllama();
  await expect(options.getByRole('alert')).toContainText(/refused this origin.*OLLAMA_ORIGINS/);
  await tryOllama({ origins: 'chrome-extension://*' });
  await expect(options.getByText('You are about to sit with Sample Client')).toBeVisible({ timeout: 30_000 });
});
