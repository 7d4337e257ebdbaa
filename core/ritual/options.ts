import type { Pattern, Plan } from './breathing.js';

export type Display = 'inline' | 'launcher';
export type Pace = 'full' | 'brief' | 'quick' | 'breath';
export type Phrasing = 'verbatim' | 'natural';
export type Theme = 'auto' | 'light' | 'dark';

export interface Options extends Plan {
  display: Display;
  pace: Pace;
  phrasing: Phrasing;
  theme: Theme;
}

export const DEFAULT_ROUNDS = 3;

/** Long holds can make people dizzy, so 4-7-8 stops at four rounds. */
export const mostRounds = (pattern: Pattern): number => (pattern === '4-7-8' ? 4 : 10);

/** Reads options as a host gives them. A missing one is its default; so is a bad one, which is also reported. */
export function readOptions(
  given: Partial<Record<keyof Options, string | number | null>>,
  warn: (problem: string) => void,
): Options {
  function choose<T>(name: keyof Options, choices: T[], fallback = choices[0] as T): T {
    const value = String(given[name] ?? '');
    const choice = choices.find((each) => String(each) === value);
    if (value && !choice) warn(`warmup-agent: ignoring ${name}="${value}"; expected ${choices.join(', ')}.`);
    return choice ?? fallback;
  }

  const pattern = choose<Pattern>('pattern', ['4-7-8', '4-6', 'box', 'sigh']);
  const counts = Array.from({ length: mostRounds(pattern) }, (_, index) => index + 1);
  return {
    display: choose<Display>('display', ['inline', 'launcher']),
    pace: choose<Pace>('pace', ['full', 'brief', 'quick', 'breath']),
    phrasing: choose<Phrasing>('phrasing', ['verbatim', 'natural']),
    theme: choose<Theme>('theme', ['auto', 'light', 'dark']),
    pattern,
    rounds: choose('rounds', counts, DEFAULT_ROUNDS),
  };
}
