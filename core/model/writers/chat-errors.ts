import { LOCAL_NETWORK_ADVICE } from '../../network/address.js';
import { retryAfterMs } from '../../network/backoff.js';
import { WriterError } from './writer.js';

const MAX_DETAIL_LENGTH = 200;

const OLLAMA_FIX =
  'If it is Ollama, set OLLAMA_ORIGINS to this page’s origin (for the extension, ' +
  'chrome-extension://* or moz-extension://*) and restart Ollama.';

/** A page cannot tell a refused origin from a server that is off. */
export const unreachable = ({ host }: URL): WriterError =>
  new WriterError(
    'offline',
    `${host} could not be reached. Check the address and the connection, and that the server is running, ` +
      `does not redirect, and allows this origin. ${LOCAL_NETWORK_ADVICE} ${OLLAMA_FIX}`,
  ).with({ name: host });

/** The server's own words, from either form of `error`, shortened and without the key. */
export function saidIn(error: unknown, apiKey?: string): string | undefined {
  const message = typeof error === 'string' ? error : (error as { message?: unknown } | undefined)?.message;
  if (typeof message !== 'string') return undefined;
  return (apiKey ? message.replaceAll(apiKey, '[key]') : message).slice(0, MAX_DETAIL_LENGTH);
}

export const quoting = (said: string | undefined): string => (said === undefined ? '' : ` It said: ${said}`);

function errorIn(body: string): unknown {
  try {
    return (JSON.parse(body) as { error?: unknown }).error;
  } catch {
    return undefined;
  }
}

/** What an HTTP error means to the person who set the writer up. */
export function httpError({ status, headers }: Response, body: string, model: string, apiKey?: string): WriterError {
  const said = saidIn(errorIn(body), apiKey);
  const detail = quoting(said);
  const wait = retryAfterMs(headers, Date.now());
  // Ollama's refusal of an origin has no body.
  if (status === 403 && !body.trim()) return new WriterError('origin', `The server refused this origin. ${OLLAMA_FIX}`);
  if (status === 401 || status === 403) {
    // No detail: servers quote part of a wrong key.
    const advice = apiKey ? 'refused the key. Check that it is current and meant for this address' : 'needs a key';
    return new WriterError('key', `The server ${advice} (${status}).`).with({ status });
  }
  // OpenAI sends this as a 429 too, but waiting does not help.
  if (body.includes('insufficient_quota')) {
    return new WriterError('quota', 'The account has used up its quota or credit. Check its plan and billing.');
  }
  if (status === 429) {
    return new WriterError('rate-limit', 'The server’s rate limit was reached. Try again shortly.', wait);
  }
  if (status >= 500) {
    return new WriterError('server', `The server is busy or failing (${status}).${detail}`, wait).with({
      status,
      said,
    });
  }
  if (/(?:model|deployment).*(?:not found|not exist)|(?:unknown|invalid) model/i.test(detail)) {
    const advice = 'Check its name; with Ollama, pull it first; with Azure, use the deployment’s name.';
    return new WriterError('model', `The server has no model named "${model}". ${advice}`).with({ name: model });
  }
  if (status === 404 || status === 405) {
    return new WriterError('address', `There is no chat API at this address (${status}). It usually ends in /v1.`).with(
      { status },
    );
  }
  if (body.includes('content_filter')) return filtered();
  return new WriterError('request', `The server refused the request (${status}).${detail}`).with({ status, said });
}

export const filtered = (): WriterError =>
  new WriterError('filtered', 'The model or its content filter declined to write this closing.');
