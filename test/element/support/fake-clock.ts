const real = { now: Date.now, setTimeout, clearTimeout };

export const realDelay = (ms: number) => new Promise((resolve) => real.setTimeout.call(window, resolve, ms));

/** Takes over the wall clock and timers until `restore`. */
export function fakeClock() {
  let now = Date.now();
  let lastId = 1e6;
  const timers = new Map<number, { due: number; run: () => void }>();
  Date.now = () => now;
  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0) => (timers.set(++lastId, { due: now + ms, run }), lastId),
    clearTimeout: (id: number) => timers.delete(id) || real.clearTimeout.call(window, id),
  });

  return {
    timers,
    /** Moves the wall clock alone, as sleep does. */
    jump: (ms: number) => void (now += ms),
    async run(ms: number) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(([, { due }]) => due <= end).sort(([, a], [, b]) => a.due - b.due);
        if (!next) break;
        timers.delete(next[0]);
        now = Math.max(now, next[1].due);
        next[1].run();
        await realDelay(0);
      }
      now = end;
    },
    restore() {
      Date.now = real.now;
      Object.assign(window, { setTimeout: real.setTimeout, clearTimeout: real.clearTimeout });
    },
  };
}
