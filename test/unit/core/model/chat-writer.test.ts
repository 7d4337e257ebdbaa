import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { chatWriter, writeClosing, WriterError } from '../../../../core/model/index.js';
import { DOWN_FOR } from '../../../../core/network/health.js';
import { GOOD_BODY, GOOD_BODY_WITH_NAME, startModelServer } from '../../../support/model-server.js';
import { ANSWERS, never } from './support.js';
import { useFakeTimers } from '../../../support/fake-timers.js';

afterEach(() => vi.useRealTimers());

const KEY = 'sk-sample-key';

async function serve(options?) {
  const server = await startModelServer(options);
  onTestFinished(server.close);
  return server;
}
const writerFor = ({ baseUrl, model }, options?) => chatWriter({ baseUrl, model, ...options });

/** The reply's text, or the error. */
async function ask(writer, signal?) {
  let reply = '';
  try {
    for await (const text of writer.stream({ system: 'S', user: 'U', signal })) reply += text;
    return reply;
  } catch (error) {
    return error;
  }
}

/** A writer whose `fetch` is a mock, so that nothing is sent. */
function mocked(respond, options?) {
  const fetch = vi.fn(async (...request) => respond(...request));
  return { fetch, writer: chatWriter({ baseUrl: 'https://models.example/v1', model: 'm', fetch, ...options }) };
}
const whole = () => Response.json({ choices: [{ message: { content: 'Hi.' } }] });

describe('chatWriter', () => {
  it.each([
    ['ollama', { max_tokens: 600, reasoning_effort: 'none' }],
    ['llama.cpp', { max_tokens: 600 }],
    ['azure', { max_completion_tokens: 2000 }],
  ])('writes a closing with %s in one request', async (dialect, fields) => {
    const server = await serve({ dialect, apiKey: KEY });
    const writer = writerFor(server, { apiKey: ` ${KEY}\n` });
    const { verdict } = await writeClosing({ writer, answers: ANSWERS, facts: { clientName: 'Dana' } });
    expect(verdict).toEqual({ accepted: true, body: GOOD_BODY_WITH_NAME, variables: { client: 'Dana' } });
    expect(server.requests.map(({ body }) => JSON.parse(body))).toMatchObject([{ stream: true, ...fields }]);
  });

  it.each([
    ['refusing', 'refusal'],
    ['advising', 'money-advice'],
    ['malformed', 'malformed'],
    ['rambling', 'malformed'],
  ])('leaves a %s model to be refused', async (behaviour, reason) => {
    const writer = writerFor(await serve({ behaviour }));
    expect((await writeClosing({ writer, answers: ANSWERS })).verdict.reason).toBe(reason);
  });

  it.each(['max_tokens', 'reasoning_effort'])('drops %s for good when a gateway refuses it', async (field) => {
    const refusal = () => Response.json({ error: { message: `Unsupported parameter: '${field}'` } }, { status: 400 });
    const { writer, fetch } = mocked((_url, { body }) => (field in JSON.parse(body) ? refusal() : whole()));
    expect([await ask(writer), await ask(writer)]).toEqual(['Hi.', 'Hi.']);
    expect(fetch).toHaveBeenCalledTimes(3);
  });

  it('reads frames split at every byte, with CRLF and no last blank line', async () => {
    const bytes = new TextEncoder().encode('data: {"choices":[{"delta":{"content":"é🌿"}}]}\r\n\r\ndata: [DONE]');
    const { writer } = mocked(
      () => new Response(ReadableStream.from(Array.from(bytes, (byte) => Uint8Array.of(byte)))),
    );
    expect(await ask(writer)).toBe('é🌿');
  });

  it.each([
    ['https://x.example/v1/', 'https://x.example/v1/chat/completions', 'Authorization'],
    ['https://x.example/v1/chat/completions', 'https://x.example/v1/chat/completions', 'Authorization'],
    [
      'https://x.openai.azure.com/openai/v1?v=1',
      'https://x.openai.azure.com/openai/v1/chat/completions?v=1',
      'api-key',
    ],
    ...Object.entries({
      'x.cognitiveservices.azure.com': 'api-key',
      'x.services.ai.azure.com': 'api-key',
      'x.azure-api.net': 'api-key',
      'x.eastus.inference.ml.azure.com': 'Authorization',
      'x.eastus.models.ai.azure.com': 'Authorization',
      'x.eastus.cloudapp.azure.com': 'Authorization',
    }).map(([host, header]) => [`https://${host}/v1`, `https://${host}/v1/chat/completions`, header]),
  ])('posts for %s to %s, with the key in %s', async (baseUrl, url, header) => {
    const { writer, fetch } = mocked(whole, { baseUrl, apiKey: KEY });
    await ask(writer);
    expect(writer.destination).toBe(new URL(url).host);
    expect(fetch.mock.calls[0]).toMatchObject([
      url,
      { headers: { [header]: expect.stringContaining(KEY) }, redirect: 'error', referrerPolicy: 'no-referrer' },
    ]);
  });

  it.each([
    [{ baseUrl: 'http://models.example/v1' }, /https:/],
    [{ baseUrl: 'https://me:secret@models.example' }, /password/],
    [{ model: ' ' }, /model is empty/],
    [{ apiKey: 'sk-“a”' }, /apiKey has a character/],
  ])('refuses the option %j', (options, message) => expect(() => mocked(whole, options)).toThrow(message));
});

describe('a failure', () => {
  const json = (message) => JSON.stringify({ error: { message } });

  it.each([
    ['key', /refused the key/, { apiKey: 'another' }],
    ['origin', /OLLAMA_ORIGINS/, { behaviour: { status: 403 } }],
    ['rate-limit', /rate limit/, { behaviour: { status: 429 } }],
    ['quota', /billing/, { behaviour: { status: 429, body: '{"error":{"code":"insufficient_quota"}}' } }],
    ['server', /503.*busy with \[key\]/, { behaviour: { status: 503, body: json(`busy with ${KEY}`) } }],
    ['request', /too long/, { behaviour: { status: 400, body: json('too long') } }],
    ['address', /\/v1/, { behaviour: { status: 404, body: 'not found' } }],
    ['offline', /redirect/, { behaviour: { status: 307, headers: { Location: '/elsewhere' } } }],
    ['malformed', /finished/, { behaviour: { status: 200, body: '<html>Sign in</html>' } }],
    ['malformed', /endless/, { behaviour: { status: 200, body: `data: ${'x'.repeat(1e6)}` } }],
    ['malformed', /not JSON/, { behaviour: 'garbled' }],
    ['malformed', /finished/, { behaviour: 'cut-off' }],
    ['server', /out of memory/, { behaviour: { status: 200, body: `data: ${json('out of memory')}\n\n` } }],
    ['token-limit', /tokens/, { behaviour: { reply: GOOD_BODY, finishReason: 'length' } }],
    ['filtered', /filter/, { behaviour: { reply: '', finishReason: 'content_filter' } }],
  ])('of kind %s says %s, without the key', async (kind, message, options) => {
    const error = await ask(writerFor(await serve(options), { apiKey: KEY }));
    expect(error).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(error.message).not.toContain(KEY);
  });

  it('names an unknown model, and a server that is off', async () => {
    const server = await serve();
    expect(await ask(writerFor(server, { model: 'nope' }))).toMatchObject({
      kind: 'model',
      message: expect.stringContaining('"nope"'),
    });
    await server.close();
    expect(await ask(writerFor(server))).toMatchObject({
      kind: 'offline',
      message: expect.stringContaining('Local Network Access'),
    });
  });
});

describe('the outside-services rule', () => {
  function sharedStore() {
    const store = { kept: undefined, get: async () => store.kept, set: async (health) => void (store.kept = health) };
    return store;
  }

  it('marks the service down after three like failures, across writers, and tries again later', async () => {
    useFakeTimers();
    const health = sharedStore();
    const failing = () => mocked(() => new Response('', { status: 503 }), { health }).writer;
    for (let call = 0; call < 3; call++) expect((await ask(failing())).kind).toBe('server');

    const { writer, fetch } = mocked(whole, { health });
    expect(await ask(writer)).toMatchObject({ kind: 'down', message: expect.stringContaining('503') });
    expect(fetch).not.toHaveBeenCalled();
    vi.advanceTimersByTime(DOWN_FOR);
    expect(await ask(writer)).toBe('Hi.');
    expect(health.kept).toEqual({ failedAt: [] });
  });

  it.each([{ 'retry-after': '20' }, { 'retry-after-ms': '20000' }, { 'retry-after': 'Thu, 01 Jan 1970 00:00:20 GMT' }])(
    'waits as long as %j asks',
    async (headers) => {
      useFakeTimers({ now: 0 });
      const { writer } = mocked(() => new Response('', { status: 429, headers }));
      await ask(writer);
      vi.advanceTimersByTime(19_999);
      expect((await ask(writer)).kind).toBe('down');
      vi.advanceTimersByTime(1);
      expect((await ask(writer)).kind).toBe('rate-limit');
    },
  );

  it('ends the call before Chrome would stop the worker', async () => {
    useFakeTimers();
    const answer = ask(mocked(never).writer);
    await vi.advanceTimersByTimeAsync(29_000);
    expect((await answer).kind).toBe('timeout');
  });

  it('closes the connection on an abort, which is no failure', async () => {
    const [server, health, controller] = [await serve({ behaviour: 'silent' }), sharedStore(), new AbortController()];
    const answer = ask(writerFor(server, { health }), controller.signal);
    await expect.poll(() => server.requests.length, { timeout: 20_000 }).toBe(1);
    controller.abort();
    expect((await answer).name).toBe('AbortError');
    await expect.poll(() => server.requests[0].aborted, { timeout: 20_000 }).toBe(true);
    expect(health.kept).toBeUndefined();
  });
});

it('takes the wait of a host’s own WriterError as its third argument', () => {
  expect(new WriterError('rate-limit', 'Busy.', 2000)).toMatchObject({ retryAfterMs: 2000, values: {} });
});
