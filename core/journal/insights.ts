// The journal's figures. Each breakdown adds up to `begun` or to `completed`, so that no two disagree.
import { STEP_NAMES } from '../ritual/machine.js';
import { DAY, SECOND, toIso } from '../time.js';
import { isCompleted, type JournalEntry, type StepName, wholeSeconds } from './entry.js';
import { weekOf } from './periods.js';

const WEEKS_SHOWN = 12;
const MINUTE_BANDS = [0, 1, 2, 3, 4];

export interface WeekCount {
  /** Its Monday, as 2026-10-12. */
  week: string;
  completed: number;
}

export interface Insights {
  /** Opened and left at the welcome, or "Not right now": neither counts as begun. */
  leftAtWelcome: number;
  declined: number;
  begun: number;
  completed: number;
  /** Where the runs that were begun and not completed were left. */
  left: { step: StepName; count: number }[];
  breathing: { breathed: number; skipped: number; without: number };
  /** Of completed warm-ups, each counted in whole seconds. */
  medianMs: number | undefined;
  /** Completed in under one minute, two, three, four, and longer. */
  byMinute: number[];
  weeks: WeekCount[];
}

/** What the worker needs of the journal between changes to it, so that planning a nudge never reads it. */
export interface JournalSummary {
  revision: number;
  /** Not yet checked for names. */
  recentIntentions: string[];
  /** The week in which this summary was made. */
  latestWeek?: WeekCount;
}

const countOf = <Item>(items: Item[], test: (item: Item) => boolean): number => items.filter(test).length;

/** Of an even number, it is halfway between the middle two. */
function medianOf(numbers: number[]): number | undefined {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [lower, upper] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return lower === undefined || upper === undefined ? undefined : (lower + upper) / 2;
}

function stepLeftAt(entry: JournalEntry): StepName | undefined {
  if (entry.status === 'abandoned') return entry.abandonedAt ?? 'WELCOME';
  return entry.status === 'complete' && !isCompleted(entry) ? 'BREATHING_EXERCISE' : undefined;
}

/** The last twelve weeks, oldest first, without any from before the first entry. */
export function recentWeeks(entries: JournalEntry[], now: number, timeZone: string): WeekCount[] {
  const thisWeek = weekOf(now, timeZone);
  // Finding the week in a time zone is slow, so older entries are passed over first.
  const earliest = toIso(now - (WEEKS_SHOWN + 1) * 7 * DAY);
  const recent = entries
    .filter(({ startedAt }) => startedAt >= earliest)
    .map((entry) => ({ week: weekOf(Date.parse(entry.startedAt), timeZone), isCompleted: isCompleted(entry) }));
  const hasBegunBy = (week: string): boolean =>
    recent.length < entries.length || recent.some((entry) => entry.week <= week);
  return Array.from({ length: WEEKS_SHOWN }, (_, index) => Date.parse(thisWeek) - (WEEKS_SHOWN - 1 - index) * 7 * DAY)
    .map((monday) => toIso(monday).slice(0, 10))
    .filter((week) => week === thisWeek || hasBegunBy(week))
    .map((week) => ({ week, completed: countOf(recent, (entry) => entry.week === week && entry.isCompleted) }));
}

export function insightsFrom(entries: JournalEntry[], now: number, timeZone: string): Insights {
  const completed = entries.filter(isCompleted);
  const leftAt = (step: StepName): number => countOf(entries, (entry) => stepLeftAt(entry) === step);
  const declined = countOf(entries, ({ status }) => status === 'declined');
  const breathed = countOf(completed, ({ didBreathe }) => didBreathe);
  const skipped = countOf(completed, ({ didBreathe, branch }) => !didBreathe && branch === 'breath_yes');
  const seconds = completed.map(({ durationMs }) => wholeSeconds(durationMs));
  const bandOf = (duration: number): number => Math.min(Math.floor(duration / 60), MINUTE_BANDS.length - 1);
  return {
    leftAtWelcome: leftAt('WELCOME'),
    declined,
    begun: entries.length - declined - leftAt('WELCOME'),
    completed: completed.length,
    left: STEP_NAMES.slice(1).map((step) => ({ step, count: leftAt(step) })),
    breathing: { breathed, skipped, without: completed.length - breathed - skipped },
    medianMs: medianOf(seconds.map((duration) => duration * SECOND)),
    byMinute: MINUTE_BANDS.map((band) => countOf(seconds, (duration) => bandOf(duration) === band)),
    weeks: recentWeeks(entries, now, timeZone),
  };
}
