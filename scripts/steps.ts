import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from './project.js';

export interface Step {
  name: string;
  /** Run from the project's root by the system's shell, which is how Windows finds `npm`. */
  command: string;
  /** `live` shows output as it comes. Otherwise it is held until the end, so that two steps at once do not mix. */
  output?: 'live' | 'on-failure';
}

export interface Outcome {
  name: string;
  passed: boolean;
  seconds: number;
}

export function npmRun(script: string): string {
  return `npm run --silent ${script}`;
}

export const BUILD_STEPS: Step[] = [
  { name: 'Build the package', command: npmRun('build:package'), output: 'on-failure' },
  { name: 'Build the extension', command: npmRun('build:chrome'), output: 'on-failure' },
  { name: 'Build the site', command: npmRun('build:site'), output: 'on-failure' },
];

export async function runStep({ name, command, output }: Step): Promise<Outcome> {
  console.log(`…      ${name}`);
  const start = performance.now();
  const stream = output === 'live' ? 'inherit' : 'pipe';
  const child = spawn(command, { cwd: ROOT, shell: true, stdio: ['ignore', stream, stream] });
  const held: Buffer[] = [];
  for (const pipe of [child.stdout, child.stderr]) pipe?.on('data', (chunk: Buffer) => held.push(chunk));
  await once(child, 'close');

  const outcome = { name, passed: child.exitCode === 0, seconds: (performance.now() - start) / 1000 };
  const worthShowing = !outcome.passed || output !== 'on-failure';
  if (worthShowing && held.length > 0) process.stdout.write(Buffer.concat(held));
  console.log(describe(outcome));
  return outcome;
}

/** Runs every step, whatever became of the one before. */
export async function runEach(steps: Step[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const step of steps) outcomes.push(await runStep(step));
  return outcomes;
}

export function allPassed(outcomes: Outcome[]): boolean {
  return outcomes.every(({ passed }) => passed);
}

/** Prints the outcomes together, and makes the process exit non-zero if one failed. */
export function conclude(outcomes: Outcome[]): void {
  console.log(`\nSummary, after ${Math.round(process.uptime())} s\n${outcomes.map(describe).join('\n')}`);
  if (!allPassed(outcomes)) process.exitCode = 1;
}

function describe({ name, passed, seconds }: Outcome): string {
  return `${passed ? 'ok    ' : 'FAILED'} ${name} (${seconds.toFixed(1)} s)`;
}

/** Ends a command with the cause alone: a stack trace would not help whoever ran it. */
export function exitWith(error: unknown): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
