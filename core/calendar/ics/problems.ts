import type { Problem } from '../types.js';

const events = (count: number): string => (count === 1 ? '1 event' : `${count.toLocaleString('en-US')} events`);

// Problems may be shown on a shared screen or pasted in a bug report, so they quote nothing from the calendar.
const MESSAGES = {
  truncated: () => 'The calendar is cut short, so meetings may be missing. Download or export it again.',
  damaged: () => 'Part of the calendar is damaged, so meetings may be missing. Download or export it again.',
  'bad-encoding': () =>
    'Some letters in this calendar could not be read, because it was not saved in the UTF-8 encoding. No meeting is missing, but a title may look wrong.',
  'bad-start': (count) => `Left out ${events(count)} whose start could not be read. Check your calendar.`,
  'bad-end': (count) => `The end of ${events(count)} could not be read, so only the start is shown.`,
  'bad-recurrence': (count) =>
    `Could not read how ${events(count)} should repeat, so some dates may be missing or wrong. Check your calendar.`,
  'too-many-repeats': (count) =>
    `Left out the repeats of ${events(count)}: there are too many to work out. Check your calendar.`,
  'unknown-zone': (count) =>
    `The time zone of ${events(count)} is unknown, so the calendar’s zone or your own was assumed. Check the times.`,
} satisfies Record<string, (count: number) => string>;

type ProblemCode = keyof typeof MESSAGES;

/** Gathers what went wrong into one problem of each kind. */
export class Problems {
  private readonly found = new Map<ProblemCode, Set<object | undefined>>();

  /** An event counts once, however many of its occurrences share the fault. */
  add(code: ProblemCode, event?: object): void {
    this.found.set(code, (this.found.get(code) ?? new Set<object | undefined>()).add(event));
  }

  /** Whether some meeting may be missing, or at another time. */
  get leaveDoubt(): boolean {
    return [...this.found.keys()].some((code) => code !== 'bad-end' && code !== 'bad-encoding');
  }

  list(): Problem[] {
    return [...this.found].map(([code, { size }]) => ({
      code,
      message: MESSAGES[code](size),
      ...(size > 1 && { count: size }),
    }));
  }
}
