import { readdirSync } from 'node:fs';
import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';
import { ROOT } from './project.js';
import { allPassed, BUILD_STEPS, conclude, exitWith, runEach } from './steps.js';

const SUFFIX = '.bench.ts';

function benchesMatching(filter: string): string[] {
  const files = readdirSync(join(ROOT, 'test/bench')).filter((file) => file.endsWith(SUFFIX));
  const names = files.map((file) => file.slice(0, -SUFFIX.length)).sort();
  const matching = names.filter((name) => name.includes(filter));
  if (matching.length > 0) return matching;
  throw new Error(`No bench has "${filter}" in its name. There are: ${names.join(', ') || 'none'}.`);
}

function hardware(): string {
  const processor = `${cpus()[0]?.model.trim() ?? 'Unknown processor'}, ${availableParallelism()} cores`;
  return `${processor}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}, Node ${process.versions.node}`;
}

async function main(filter = ''): Promise<void> {
  const benches = benchesMatching(filter);
  process.env.CHROMIUM_PATH = ensureChromium();
  if (!allPassed(await runEach(BUILD_STEPS))) throw new Error('Nothing was measured, because the build failed.');

  console.log(`\n${hardware()}\n`);
  const outcomes = await runEach(
    benches.map((name) => ({ name, command: `npx --no tsx "test/bench/${name}${SUFFIX}"`, output: 'live' })),
  );
  conclude(outcomes);
}

await main(process.argv[2]).catch(exitWith);
