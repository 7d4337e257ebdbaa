export type Target = { atMost: number } | { atLeast: number };

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Each job's median time in milliseconds. The jobs take turns, so a busy machine slows them all alike. */
export async function medianTimes<Name extends string>(
  jobs: Record<Name, () => unknown>,
  runs = 7,
): Promise<Record<Name, number>> {
  const timed = Object.entries<() => unknown>(jobs).map(([name, job]) => ({ name, job, times: [] as number[] }));
  for (const { job } of timed) await job(); // Warms up the compiler and the caches.
  for (let run = 0; run < runs; run++) {
    for (const { job, times } of timed) {
      const start = performance.now();
      await job();
      times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(timed.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** Prints one figure, whose unit belongs in `name`. A missed target makes the process exit non-zero. */
export function report(name: string, value: number, target?: Target): void {
  const figure = `${name}: ${value.toLocaleString('en-US', { maximumSignificantDigits: 4 })}`;
  if (!target) {
    console.log(`       ${figure}`);
    return;
  }
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const wanted = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`${met ? 'ok    ' : 'MISSED'} ${figure} (target: ${wanted})`);
  if (!met) process.exitCode = 1;
}
