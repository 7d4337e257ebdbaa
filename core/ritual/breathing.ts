import { SECOND } from '../time.js';

export type Pattern = '4-7-8' | '4-6' | 'box' | 'sigh';
export type Phase = 'inhale' | 'topUp' | 'hold' | 'exhale';

/** One round of each pattern. `fullness` is that of the lungs when the phase ends, from 0 to 1. */
const PATTERNS: Record<Pattern, [phase: Phase, seconds: number, fullness: number][]> = {
  '4-7-8': [
    ['inhale', 4, 1],
    ['hold', 7, 1],
    ['exhale', 8, 0],
  ],
  '4-6': [
    ['inhale', 4, 1],
    ['exhale', 6, 0],
  ],
  box: [
    ['inhale', 4, 1],
    ['hold', 4, 1],
    ['exhale', 4, 0],
    ['hold', 4, 0],
  ],
  sigh: [
    ['inhale', 2, 0.7],
    ['topUp', 1, 1],
    ['exhale', 6, 0],
  ],
};

export interface Plan {
  pattern: Pattern;
  rounds: number;
}

/** A phase in its place, in seconds from the start of the exercise. */
export interface Step {
  phase: Phase;
  round: number;
  start: number;
  end: number;
  fullness: number;
}

export interface Exercise extends Plan {
  status: 'running' | 'interrupted' | 'done';
  steps: Step[];
  /** Wall-clock milliseconds. */
  startedAt: number;
  /** Milliseconds from the start to the latest sample. */
  elapsed: number;
}

/** A longer gap between samples means that the device slept. */
const LONGEST_GAP = 5 * SECOND;

function stepsOf({ pattern, rounds }: Plan): Step[] {
  const steps: Step[] = [];
  let start = 0;
  for (let round = 1; round <= rounds; round++) {
    for (const [phase, seconds, fullness] of PATTERNS[pattern]) {
      steps.push({ phase, round, start, end: start + seconds, fullness });
      start += seconds;
    }
  }
  return steps;
}

export const secondsOf = (plan: Plan): number => stepsOf(plan).at(-1)?.end ?? 0;

export const beginExercise = (plan: Plan, now: number): Exercise => ({
  ...plan,
  status: 'running',
  steps: stepsOf(plan),
  startedAt: now,
  elapsed: 0,
});

/** The phase under way, with the seconds left in it. */
export function momentOf({ status, steps, elapsed }: Exercise): (Step & { count: number }) | undefined {
  const step = status === 'running' ? steps.find(({ end }) => end * SECOND > elapsed) : undefined;
  return step && { ...step, count: Math.ceil(step.end - elapsed / SECOND) };
}

/** Moves a running exercise on to a new reading of the wall clock. */
export function sample(exercise: Exercise, now: number): Exercise {
  const elapsed = now - exercise.startedAt;
  const gap = elapsed - exercise.elapsed;
  if (gap < 0 || gap > LONGEST_GAP) return { ...exercise, status: 'interrupted' };
  return { ...exercise, elapsed, status: elapsed < secondsOf(exercise) * SECOND ? 'running' : 'done' };
}
