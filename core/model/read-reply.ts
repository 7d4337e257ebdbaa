import { ActionExecutor, type ExecutorOptions } from './protocol/executor.js';
import { MAX_REPLY_BYTES } from './protocol/reply-text.js';
import { ReplyParser } from './protocol/parser.js';
import type { ProtocolError } from './protocol/types.js';
import { WriterError } from './writers/writer.js';

export interface Reply {
  executor: ActionExecutor;
  response?: string;
  /** The last fault in the reply's own form. */
  fault?: ProtocolError;
}

/** Feeds a writer's stream through the parser to the executor, and stops reading at a limit. */
export async function readReply(
  chunks: AsyncIterable<string | Uint8Array>,
  options: ExecutorOptions,
  onText: (text: string) => void,
): Promise<Reply> {
  const reply: Reply = { executor: new ActionExecutor(options) };
  const parser = new ReplyParser((part) => {
    if (part.kind === 'response') reply.response = part.text;
    if (part.kind === 'error') reply.fault = part;
    reply.executor.accept(part);
  });

  const decoder = new TextDecoder();
  let emptyChunks = 0;
  for await (const chunk of chunks) {
    const text = typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true });
    // A writer that yields nothing, for ever and without waiting, would keep the time limit's timer from running.
    if (!text && ++emptyChunks > MAX_REPLY_BYTES)
      throw new WriterError('malformed', 'The writer sends only empty chunks.');
    onText(text.slice(0, MAX_REPLY_BYTES));
    parser.feed(text);
    if (parser.stopped) break;
  }
  parser.end();
  return reply;
}
