import { ensureChromium } from './chromium.js';
import { allPassed, BUILD_STEPS, conclude, exitWith, npmRun, runEach, runStep } from './steps.js';
import type { Step } from './steps.js';

const SOURCE_CHECKS: Step[] = [
  { name: 'Types', command: npmRun('types') },
  { name: 'Lint', command: npmRun('lint') },
  { name: 'Layout', command: npmRun('lint:layout') },
  { name: 'Unused code', command: npmRun('lint:unused') },
  { name: 'Formatting', command: npmRun('format:check') },
];
const UNIT_TESTS: Step = { name: 'Unit tests', command: npmRun('test:unit') };
const ELEMENT_TESTS: Step = { name: 'Element tests', command: npmRun('test:element') };
const END_TO_END: Step = { name: 'End-to-end tests', command: npmRun('test:e2e -- --project main'), output: 'live' };

async function main(): Promise<void> {
  process.env.CHROMIUM_PATH = ensureChromium();
  console.log(`Using Chromium at ${process.env.CHROMIUM_PATH}`);

  // One core checks the source and then tests the element, while the other builds and runs the unit tests.
  const checking = runEach(SOURCE_CHECKS);
  const builds = await runEach(BUILD_STEPS);
  if (!allPassed(builds)) {
    conclude([...builds, ...(await checking)]);
    console.log('No tests were run, because the build failed.');
    return;
  }
  const tests = await Promise.all([runStep(UNIT_TESTS), checking.then(() => runStep(ELEMENT_TESTS))]);
  // Last and alone, because its two workers want both cores.
  tests.push(await runStep(END_TO_END));
  conclude([...builds, ...(await checking), ...tests]);
}

await main().catch(exitWith);
