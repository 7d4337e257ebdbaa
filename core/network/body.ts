export function concatenate(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Iterates a stream, which Safari cannot do by itself, and cancels it if left early. */
export async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/**
 * A body, read until it ends or passes `limit` bytes: a result longer than the limit is not whole. Content-Length may
 * be absent, or count compressed bytes, so it is no guide.
 */
export async function readBody({ body }: Response, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ? chunksOf(body) : []) {
    chunks.push(chunk);
    if ((size += chunk.length) > limit) break;
  }
  return concatenate(chunks);
}
