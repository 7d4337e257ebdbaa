// Why a model or a collector failed, for an advisor.
import { msg, str } from '@lit/localize';
import type { RefusalReason } from '../../../core/model/closing.js';
import type { WriterErrorKind } from '../../../core/model/writers/writer.js';
import { type Failure, type FailureValues, type Health, isDown } from '../../../core/network/health.js';

type Service = 'model' | 'collector';
type Sentence = (values: FailureValues) => string;

const ollamaFix = (): string =>
  msg('If it is Ollama, set OLLAMA_ORIGINS to chrome-extension://* or moz-extension://*, and restart Ollama.');

const MODEL: Record<WriterErrorKind, Sentence> = {
  offline: ({ name }) =>
    name
      ? `${msg(str`${name} could not be reached. Check the address and the connection, and that the server is running and does not redirect.`)} ${ollamaFix()}`
      : msg('The connection was lost in the middle of the reply.'),
  origin: () => `${msg('The server refused this origin.')} ${ollamaFix()}`,
  key: ({ status }) =>
    msg(
      str`The server needs a key, or refused the key that it was given (${status}). Check that it is current and meant for this address.`,
    ),
  quota: () => msg('The account has used up its quota or credit. Check its plan and billing.'),
  'rate-limit': () => msg('The server’s rate limit was reached. Try again shortly.'),
  server: ({ status }) =>
    status ? msg(str`The server is busy or failing (${status}).`) : msg('The server failed while replying.'),
  model: ({ name }) =>
    msg(
      str`The server has no model named "${name}". Check its name; with Ollama, pull it first; with Azure, use the deployment’s name.`,
    ),
  address: ({ status }) => msg(str`There is no chat API at this address (${status}). It usually ends in /v1.`),
  request: ({ status }) => msg(str`The server refused the request (${status}).`),
  malformed: () =>
    msg('The server’s answer could not be read. Check that the address is an OpenAI-compatible chat API.'),
  filtered: () => msg('The model or its content filter declined to write this closing.'),
  'token-limit': () => msg('The model used up its tokens. Choose one that reasons or writes less.'),
  timeout: () => msg('The model did not finish in time.'),
  unavailable: () => msg('This browser has no built-in model, or this computer cannot run it.'),
  'not-downloaded': () => msg('The browser has not finished downloading its built-in model.'),
  down: () => msg('It is down for now, and will be tried again later.'),
};

const COLLECTOR: Record<string, Sentence> = {
  offline: () => msg('The collector could not be reached. You may be offline.'),
  timeout: () => msg('The collector took too long to answer and timed out.'),
  busy: () => msg('The collector asked for fewer requests (429).'),
  unavailable: ({ status }) => msg(str`The collector is unavailable (${status}).`),
  redirect: () => msg('The address redirects, which is never followed. Give the collector’s final address.'),
  denied: ({ status }) => msg(str`The collector denied access (${status}).`),
  'not-found': () => msg('No collector is at this address (404). Most end in /v1/logs.'),
  refused: ({ status }) => msg(str`The collector refused the request (${status}).`),
  rejected: () => msg('The collector rejected some records.'),
  'web-page': () => msg('The address answered with a web page, so it is not a collector.'),
};

/** A failure that was stored without its values has only its English message. */
export function describeServiceFailure(service: Service, { kind, message, values }: Failure): string {
  const sentences: Record<string, Sentence> = service === 'model' ? MODEL : COLLECTOR;
  const cause = values && sentences[kind]?.(values);
  if (!cause) return message;
  return values.said ? `${cause} ${msg(str`It said: ${values.said}`)}` : cause;
}

/** The cause of a model's or collector's last failure, if there was one, and what happens next. */
export function describeTrouble(service: Service, health: Health | undefined): string | undefined {
  if (!health?.failure) return undefined;
  const cause = describeServiceFailure(service, health.failure);
  if (health.failure.isFinal) return cause;
  const next = isDown(health)
    ? msg('It is down for now, and will be tried again later.')
    : msg('It will be tried again.');
  return `${cause} ${next}`;
}

function objection(reason: RefusalReason): string {
  switch (reason) {
    case 'empty':
      return msg('The model wrote nothing.');
    case 'refusal':
      return msg('The model declined to write it.');
    case 'length':
      return msg('What it wrote was too long or too short.');
    case 'money-advice':
    case 'health-advice':
    case 'meeting-advice':
      return msg('What it wrote gave advice.');
    case 'prohibited-phrase':
    case 'praise':
    case 'meta-talk':
    case 'off-topic':
      return msg('What it wrote was not in her voice.');
    default:
      return msg('What it wrote was not in the form that was asked for.');
  }
}

export const describeRefusedClosing = (reason: string): string =>
  `${msg('The model answered, but Lydia would have used her own closing.')} ${objection(reason as RefusalReason)}`;
