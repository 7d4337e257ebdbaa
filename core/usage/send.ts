import { chunksOf } from '../model/writers/chunks.js';
import { SECOND } from '../time.js';
import { toOtlpLogs } from './otlp.js';
import { acceptedOutcome, failedOutcome, TIMED_OUT, UNREACHABLE, type Outcome } from './outcome.js';
import type { UsageReport } from './usage-report.js';

// Chrome stops an extension's worker whose request takes 30 seconds.
const TIME_LIMIT = 10 * SECOND;
const LONGEST_BODY = 64 * 1024;

/** As much of the body as arrives within the limits. */
async function readBody({ body }: Response): Promise<string> {
  if (!body) return '';
  const decoder = new TextDecoder();
  let text = '';
  try {
    for await (const chunk of chunksOf(body)) {
      text += decoder.decode(chunk, { stream: true });
      if (text.length >= LONGEST_BODY) break;
    }
  } catch {
    // A body that breaks off is no reason to send the batch again.
  }
  return text;
}

/** Posts a batch once, to an address from `logsUrl`. It never throws, and the request starts before it returns. */
export async function sendBatch(
  endpoint: URL | string,
  batch: readonly UsageReport[],
  fetch: typeof globalThis.fetch,
): Promise<Outcome> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIME_LIMIT);
  try {
    const response = await fetch(String(endpoint), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(toOtlpLogs(batch)),
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      redirect: 'manual',
      keepalive: true,
      signal: controller.signal,
    });
    return failedOutcome(response) ?? acceptedOutcome(await readBody(response), batch.length);
  } catch {
    return controller.signal.aborted ? TIMED_OUT : UNREACHABLE;
  } finally {
    clearTimeout(timer);
    controller.abort(); // Lets go of a body that was not read to its end.
  }
}
