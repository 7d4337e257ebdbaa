import { messageOf } from '../../faults.js';
import { afterFailure, DOWN_FOR, type Health, HEALTHY, mayCall } from '../../network/health.js';
import { SECOND } from '../../time.js';
import { timeLimit, within } from '../../network/time-limit.js';
import { type Prompt, type Writer, WriterError } from './writer.js';

/** Where a writer keeps its record of failures, for a caller that does not live long. */
export interface HealthStore {
  get(): Promise<Health | undefined>;
  set(health: Health): Promise<void>;
}

export interface GuardOptions {
  /** In memory by default. */
  health?: HealthStore;
}

// Chrome stops an extension's worker whose request takes 30 seconds.
const WRITER_TIME_LIMIT = 25 * SECOND;

function memoryStore(): HealthStore {
  let kept: Health | undefined;
  return { get: () => Promise.resolve(kept), set: (health) => Promise.resolve(void (kept = health)) };
}

function healthAfter(before: Health, { kind, message, values, retryAfterMs }: WriterError, now: number): Health {
  const failure = { kind, message, values };
  // The service answered; it was this one reply that failed.
  if (kind === 'filtered' || kind === 'token-limit') return HEALTHY;
  if (kind === 'quota') return afterFailure(before, { ...failure, isFinal: true }, now);
  if (retryAfterMs === undefined) return afterFailure(before, failure, now);

  // A wait that the server asked for earlier is not the same as having been marked down.
  const health = afterFailure({ ...before, downUntil: undefined }, failure, now);
  return { ...health, downUntil: health.downUntil ?? now + Math.min(retryAfterMs, DOWN_FOR) };
}

/** Puts a call under the outside-services rule. The next run is the retry, since a run makes one call. */
export function guarded(
  call: (prompt: Prompt, signal: AbortSignal) => AsyncIterable<string>,
  { health: store = memoryStore() }: GuardOptions,
): Writer['stream'] {
  // A store that fails must not cost a reply.
  const recall = async (): Promise<Health> => (await store.get().catch(() => undefined)) ?? HEALTHY;
  const record = (health: Health): Promise<void> => store.set(health).catch(() => undefined);

  return async function* ({ system, user, signal }) {
    const health = await recall();
    signal?.throwIfAborted();
    if (!mayCall(health, Date.now()))
      throw new WriterError('down', `The model is down and will be tried again later. ${health.failure?.message}`);

    const timedOut = new WriterError('timeout', `The model did not finish within ${WRITER_TIME_LIMIT / SECOND} s.`);
    const limit = timeLimit(WRITER_TIME_LIMIT, timedOut, signal);
    try {
      yield* within(limit, call({ system, user }, limit.signal));
      if (health.failure) await record(HEALTHY);
    } catch (error) {
      // The caller's leaving says nothing about the service.
      signal?.throwIfAborted();
      const said = messageOf(error);
      const failure = error instanceof WriterError ? error : new WriterError('server', said).with({ said });
      await record(healthAfter(await recall(), failure, Date.now()));
      throw failure;
    } finally {
      limit.release();
    }
  };
}
