export interface TimeLimit {
  /** Aborts when the time is up, when the outer signal does, or on `release`. */
  signal: AbortSignal;
  /** Settles as `work` does, or rejects on abort, even if `work` ignores the signal. */
  race<Result>(work: Result | PromiseLike<Result>): Promise<Result>;
  release(): void;
}

/** `timedOut` is what `race` rejects with once the time is up. */
export function timeLimit(ms: number, timedOut: Error, outer?: AbortSignal): TimeLimit {
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(timedOut), ms);
  const follow = (): void => controller.abort(outer?.reason);

  outer?.addEventListener('abort', follow);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    outer?.removeEventListener('abort', follow);
  });
  if (outer?.aborted) follow();

  return {
    signal,
    race: (work) =>
      new Promise((resolve, reject) => {
        const giveUp = (): void => reject(signal.reason as Error);
        if (signal.aborted) giveUp();
        signal.addEventListener('abort', giveUp);
        void Promise.resolve(work)
          .then(resolve, reject)
          .finally(() => signal.removeEventListener('abort', giveUp));
      }),
    release: () => controller.abort(),
  };
}

/** Iterates within the limit. A source that is stuck is told to stop, but not waited for. */
export async function* within<Item>(limit: TimeLimit, source: AsyncIterable<Item>): AsyncGenerator<Item> {
  // `yield*` also takes the plain iterable that a host without types may give.
  const iterator = (async function* () {
    yield* source;
  })();
  try {
    for (;;) {
      const step = await limit.race(iterator.next());
      if (step.done) return;
      yield step.value;
    }
  } finally {
    iterator.return().catch(() => undefined);
  }
}

/** How long the closing waits for a model before the template shows, in milliseconds. */
export const CLOSING_WAIT = 1500;
