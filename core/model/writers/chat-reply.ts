import { EventSourceParserStream, ParseError } from 'eventsource-parser/stream';
import { chunksOf, readBody } from '../../network/body.js';
import { filtered, quoting, saidIn } from './chat-errors.js';
import { WriterError } from './writer.js';

/** The most that is held of one frame, or of a body that is not streamed. */
const MAX_HELD_LENGTH = 256 * 1024;

interface Message {
  content?: unknown;
  refusal?: unknown;
}

interface Frame {
  error?: unknown;
  choices?: ({ delta?: Message; message?: Message; finish_reason?: string | null } | null)[];
}

const malformed = (what: string): WriterError =>
  new WriterError('malformed', `${what} Check that the address is an OpenAI-compatible chat API.`);

const lost = (): WriterError => new WriterError('offline', 'The connection was lost in the middle of the reply.');

export async function shortBodyOf(response: Response): Promise<string> {
  try {
    return new TextDecoder().decode(await readBody(response, MAX_HELD_LENGTH));
  } catch {
    throw lost();
  }
}

async function* eventsOf({ body }: Response): AsyncGenerator<string> {
  if (!body) return;
  const events = body
    .pipeThrough(new TextDecoderStream())
    // The last frame may lack its blank line.
    .pipeThrough(new TransformStream<string, string>({ flush: (text) => text.enqueue('\n\n') }))
    .pipeThrough(new EventSourceParserStream({ maxBufferSize: MAX_HELD_LENGTH }));
  try {
    for await (const { data } of chunksOf(events)) yield data.trim();
  } catch (error) {
    throw error instanceof ParseError ? malformed('The server sent an endless line.') : lost();
  }
}

/** Frames with no choices, no delta or only reasoning are ordinary, and give no text. */
function readFrame(json: string, apiKey?: string): { text: string; isLast: boolean } {
  let frame: Frame | null;
  try {
    frame = JSON.parse(json) as Frame | null;
  } catch {
    throw malformed('The server sent something that is not JSON.');
  }
  if (frame?.error) {
    const said = saidIn(frame.error, apiKey);
    throw new WriterError('server', `The server failed while replying.${quoting(said)}`).with({ said });
  }

  const choice = frame?.choices?.[0];
  const message = choice?.delta ?? choice?.message;
  if (message?.refusal || choice?.finish_reason === 'content_filter') throw filtered();
  if (choice?.finish_reason === 'length') {
    throw new WriterError('token-limit', 'The model used up its tokens. Choose one that reasons or writes less.');
  }
  return {
    text: typeof message?.content === 'string' ? message.content : '',
    isLast: Boolean(choice?.finish_reason ?? choice?.message),
  };
}

/** The text of a chat completion. One that stops short throws, because half a closing can pass for a whole one. */
export async function* replyOf(response: Response, apiKey?: string): AsyncGenerator<string, void> {
  // Some gateways ignore `stream`.
  const isWhole = response.headers.get('content-type')?.startsWith('application/json');
  for await (const data of isWhole ? [await shortBodyOf(response)] : eventsOf(response)) {
    if (data === '[DONE]') return;
    if (!data) continue;
    const { text, isLast } = readFrame(data, apiKey);
    if (text) yield text;
    if (isLast) return;
  }
  throw malformed('The server’s answer ended without a finished reply.');
}
