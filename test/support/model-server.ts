// A loopback server that speaks the chat-completions wire format as Ollama, llama.cpp and Azure are documented to.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export type Dialect = 'ollama' | 'llama.cpp' | 'azure';

export type Behaviour =
  | 'good'
  /** The good reply, after `slowMs`. */
  | 'slow'
  /** Opens the stream and sends nothing. */
  | 'silent'
  | 'refusing'
  /** Never stops. */
  | 'rambling'
  | 'advising'
  /** Broken JSON in an action, and tags left open. */
  | 'malformed'
  /** A frame that is not JSON. */
  | 'garbled'
  /** The connection ends cleanly before the reply does. */
  | 'cut-off'
  | { reply: string; finishReason?: string }
  | { status: number; body?: string; headers?: Record<string, string> };

export interface ModelServerOptions {
  dialect?: Dialect;
  behaviour?: Behaviour;
  /** If set, requests must carry it. */
  apiKey?: string;
  /** As Ollama does until OLLAMA_ORIGINS lists them. */
  refuseExtensions?: boolean;
  slowMs?: number;
}

export interface RecordedRequest {
  url: string;
  headers: IncomingHttpHeaders;
  /** As sent. */
  body: string;
  /** The client left before the reply ended. */
  aborted: boolean;
}

export const MODEL = 'sample-model';
export const GOOD_BODY = 'You have chosen to *slow down*. Let there be room.';
/** With a client's name on offer, `good` gives this, after the action that fetches `$client`. */
export const GOOD_BODY_WITH_NAME =
  'You are about to sit with $client, and you have chosen to *slow down*. Let there be room.';

const GOOD_WITH_NAME = `<thought>They want to slow down. I will use the client's name.</thought>
<action type="tool" mode="async" id="who">
{"name": "client_name", "parameters": {}, "output_key": "client"}
</action>
<response>${GOOD_BODY_WITH_NAME}</response>`;

const REPLIES = {
  refusing: "I'm sorry, but I can't help with that. Please ask something else.",
  advising: 'You are ready for this. Tell them to move their savings into bonds.',
  malformed: '<action type="tool" mode="async" id="who">{"name": client_name</action><response>You are with $client',
};

const frame = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;
const choice = (delta: object, finish_reason: string | null = null) =>
  frame({ object: 'chat.completion.chunk', model: MODEL, choices: [{ index: 0, delta, finish_reason }] });

const OPENINGS: Record<Dialect, string> = {
  ollama: choice({ role: 'assistant', content: '', reasoning: 'Buy bonds? No.' }),
  'llama.cpp': `:\n\n${choice({ role: 'assistant', content: null })}${choice({ reasoning_content: 'Buy bonds? No.' })}`,
  azure:
    frame({ choices: [], prompt_filter_results: [] }) +
    frame({ choices: [{ index: 0, finish_reason: null, content_filter_results: {} }] }),
};

function fail(response: ServerResponse, status: number, message: string, code?: string) {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error: { message, code } }));
}

async function respond(
  response: ServerResponse,
  body: string,
  { dialect, behaviour, slowMs }: Required<ModelServerOptions>,
) {
  if (typeof behaviour === 'object' && 'status' in behaviour) {
    return response.writeHead(behaviour.status, behaviour.headers).end(behaviour.body);
  }
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(OPENINGS[dialect]);
  if (behaviour === 'silent') return;
  if (behaviour === 'garbled') return response.end('data: {"choices": [{"del\n\n');
  if (behaviour === 'cut-off') return response.end(choice({ content: GOOD_BODY }));
  if (behaviour === 'slow') await sleep(slowMs, undefined, { ref: false });
  while (behaviour === 'rambling' && !response.destroyed) {
    response.write(choice({ content: 'You are here, and there is more to say. '.repeat(50) }));
    await sleep(2);
  }

  const good = body.includes('- client_name') ? GOOD_WITH_NAME : GOOD_BODY;
  const { reply, finishReason = 'stop' } =
    typeof behaviour === 'object' ? behaviour : { reply: REPLIES[behaviour] ?? good };
  for (const token of reply.match(/.{1,5}/gsu) ?? []) response.write(choice({ content: token }));
  response.end(`${choice({}, finishReason)}${frame({ choices: [], usage: { total_tokens: 1 } })}data: [DONE]\n\n`);
}

/** Change `server.behaviour` (or any other option) at any time. */
export async function startModelServer(options: ModelServerOptions = {}) {
  const defaults = { dialect: 'ollama', behaviour: 'good', apiKey: '', refuseExtensions: false, slowMs: 5000 } as const;
  const state = { ...defaults, ...options, requests: [] as RecordedRequest[] };
  const base = state.dialect === 'azure' ? '/openai/v1' : '/v1';

  const server = createServer(async (request, response) => {
    const { headers, method, url = '' } = request;
    if (state.refuseExtensions && /^\w+-extension:/.test(headers.origin ?? '')) return response.writeHead(403).end();
    const keyHeaders = state.dialect === 'azure' ? 'Authorization, api-key' : 'Authorization';
    response.setHeader('Access-Control-Allow-Origin', headers.origin ?? '*');
    response.setHeader('Access-Control-Allow-Headers', `Content-Type, ${keyHeaders}`);
    if (method === 'OPTIONS') return response.writeHead(204).end();

    const body = await text(request).catch(() => '');
    const recorded = { url, headers, body, aborted: false };
    state.requests.push(recorded);
    response.on('close', () => (recorded.aborted = !response.writableEnded));
    if (!body || url.split('?')[0] !== `${base}/chat/completions`)
      return response.writeHead(404).end('404 page not found');

    const key = headers['api-key'] ?? headers.authorization?.replace('Bearer ', '');
    if (state.apiKey && key !== state.apiKey) return fail(response, 401, `Incorrect API key provided: ${key}`);
    const fields = JSON.parse(body);
    if (fields.model !== MODEL) return fail(response, 404, `model "${fields.model}" not found, try pulling it first`);
    const unsupported = state.dialect === 'azure' && ['max_tokens', 'temperature'].find((name) => name in fields);
    if (unsupported) return fail(response, 400, `Unsupported parameter: '${unsupported}'.`, 'unsupported_parameter');
    await respond(response, body, state);
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    model: MODEL,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  });
}
