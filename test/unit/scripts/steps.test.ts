import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { conclude, runEach } from '../../../scripts/steps.js';

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
});

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

it('shows why a step failed, runs the rest and fails the command', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const outcomes = await runEach([
    { name: 'Broken', command: `node -e "console.error('the cause'); process.exit(3)"`, output: 'on-failure' },
    { name: 'Sound', command: `node -e "console.log('chatter')"`, output: 'on-failure' },
  ]);
  expect(outcomes.map(({ passed }) => passed)).toEqual([false, true]);
  expect(write.mock.calls.map(([chunk]) => String(chunk).trim())).toEqual(['the cause']);

  conclude(outcomes.slice(1));
  expect(process.exitCode).toBeUndefined();
  conclude(outcomes);
  expect(process.exitCode).toBe(1);
});
