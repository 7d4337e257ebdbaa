import * as v from 'valibot';
import { AddressError } from '../../faults.js';
import { serviceUrl } from '../../network/address.js';
import { parseNamed } from '../../validate.js';
import { correctedDialect, KEY_PATTERN, keyHeader, likelyDialect, requestBody } from './chat-dialect.js';
import { httpError, unreachable } from './chat-errors.js';
import { replyOf, shortBodyOf } from './chat-reply.js';
import { guarded, type GuardOptions } from './guarded.js';
import type { Prompt, Writer } from './writer.js';

export interface ChatWriterOptions extends GuardOptions {
  /** Such as `http://localhost:11434/v1`. In a page it may be relative. */
  baseUrl: string;
  model: string;
  apiKey?: string;
  fetch?: typeof fetch;
}

const Filled = v.pipe(v.string(), v.trim(), v.nonEmpty('is empty'));
const OptionsSchema = v.object({
  baseUrl: Filled,
  model: Filled,
  // Checked here because `fetch` would refuse the header with a message that quotes it.
  apiKey: v.optional(v.pipe(v.string(), v.trim(), v.regex(KEY_PATTERN, 'has a character that no key has'))),
});

const MAX_CORRECTIONS = 2;

function completionsUrl(baseUrl: string): URL {
  const page = (globalThis as { location?: Location }).location?.href;
  const url = serviceUrl(baseUrl, /^\.{0,2}\//.test(baseUrl) ? page : undefined);
  if (url.username || url.password)
    throw new AddressError('address-has-password', 'The address must not hold a password. Give the key separately.');
  url.pathname = `${url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '')}/chat/completions`;
  return url;
}

/** A writer for any OpenAI-compatible streaming API. Throws a TypeError that names a bad option. */
export function chatWriter(options: ChatWriterOptions): Writer {
  const { baseUrl, model, apiKey } = parseNamed(OptionsSchema, options, 'Model settings');
  const url = completionsUrl(baseUrl);
  let dialect = likelyDialect(url);

  async function post(prompt: Prompt, signal: AbortSignal): Promise<Response> {
    try {
      return await (options.fetch ?? fetch)(url.href, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...keyHeader(url, apiKey) },
        body: requestBody(model, prompt, dialect),
        // The answers go only where the welcome said, and a CRM page's address may name the client.
        redirect: 'error',
        referrerPolicy: 'no-referrer',
        signal,
      });
    } catch {
      throw unreachable(url);
    }
  }

  async function* call(prompt: Prompt, signal: AbortSignal): AsyncGenerator<string> {
    for (let corrections = 0; ; corrections++) {
      const response = await post(prompt, signal);
      if (response.ok) return yield* replyOf(response, apiKey);

      const body = await shortBodyOf(response);
      const mayCorrect = [400, 422].includes(response.status) && corrections < MAX_CORRECTIONS;
      const corrected = mayCorrect && correctedDialect(dialect, body);
      if (!corrected) throw httpError(response, body, model, apiKey);
      dialect = corrected;
    }
  }

  return { destination: url.host, stream: guarded(call, options) };
}
