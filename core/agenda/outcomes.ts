// What one try at reading a source does to the agenda, the remembered times and that source's state.
import type { CalendarFailure } from '../calendar/failure.js';
import type { Span } from '../calendar/types.js';
import { isSameData } from '../same-data.js';
import { DAY, MINUTE, toIso } from '../time.js';
import { withMeetingsInDoubt, withoutCalendars, withReading } from './agenda.js';
import type { CalendarProblem, CalendarState, ExtensionProblem } from './calendar-state.js';
import { type Agenda, type Source, type SourceReading, TRUST } from './entry.js';
import { afterReading } from './freshness.js';
import { fittedAgenda, withinLimits } from './limits.js';
import { type RememberedTime, withoutReplaced } from './remembered.js';

export interface Calendars {
  agenda: Agenda;
  /** By the id of the source. The id of each of its calendars begins with that. */
  states: Record<string, CalendarState>;
  /** The times from before this run of the browser that no reading has replaced yet. */
  times: RememberedTime[];
}

interface Read extends Pick<CalendarState, 'validators' | 'page' | 'descriptions'> {
  reading: SourceReading;
  from: Source;
  problem?: ExtensionProblem | false;
  /** The dates that a page has shown. Any other source shows them all. */
  days?: Span[];
}

/** A feed's server can answer `unchanged`. A page is only `asked`, and reports for itself. */
export type Outcome = Read | { failure: CalendarFailure } | { status: 'unchanged' | 'asked' };

const EMPTIED: CalendarFailure = { remedy: 'confirm-empty', code: 'emptied' };
/** Under an hour, so that a calendar that is being read can always be said to have been read within one. */
const NOTE_UNCHANGED_AFTER = 45 * MINUTE;

/** A hidden tab may not have drawn its events yet, so its empty grid replaces nothing. */
function daysReplaced({ covered, shown, settled, meetings }: SourceReading, { trust }: Source): Span[] {
  const isDrawn = settled && (trust === TRUST.visibleTab || meetings.length > 0);
  return [...covered, ...((isDrawn && shown?.days) || [])];
}

function withRead(
  before: Calendars,
  { from, problem, reading: whole }: Read,
  now: number,
): Omit<Calendars, 'states'> & { problems: CalendarProblem[] } {
  const reading = withinLimits(whole, now);
  const merged = withReading(before.agenda, reading, from, now);
  const agenda = fittedAgenda(merged, now);
  const wasCut = reading.wasCut || agenda.entries.length < merged.entries.length;
  const starts = [...reading.meetings, ...(reading.withdrawn ?? [])].map(({ start }) => start);
  const codes = [wasCut && ('too-many-meetings' as const), problem];
  return {
    agenda,
    times: withoutReplaced(before.times, from.calendar, { days: daysReplaced(reading, from), starts }),
    problems: [...codes.flatMap((code) => (code ? { code } : [])), ...reading.problems],
  };
}

/** A server that has lost a calendar, or its sharing, often answers with a valid one that is empty. */
function wasEmptied({ times, states }: Calendars, id: string, now: number): boolean {
  const { failure, problems } = states[id] ?? {};
  const hadEvents = problems?.[id]?.every(({ code }) => code !== 'no-events');
  const isAhead = ({ start, calendars }: RememberedTime): boolean => calendars.includes(id) && Date.parse(start) > now;
  return failure?.code === 'emptied' || (hadEvents ?? times.some(isAhead));
}

/** A failure removes no meeting. */
export function withOutcome(before: Calendars, id: string, outcome: Outcome, now: number, timeZone: string): Calendars {
  const kept = before.states[id] ?? {};
  const withState = (state: CalendarState): Calendars['states'] => ({
    ...before.states,
    [id]: { ...kept, triedAt: now, timeZone, failure: undefined, failures: undefined, ...state },
  });
  if ('failure' in outcome)
    return {
      ...before,
      states: withState({ failure: outcome.failure, failures: (kept.failures ?? 0) + 1, validators: undefined }),
    };
  const allDays = [{ from: toIso(now - DAY), to: toIso(now + DAY) }];
  if ('status' in outcome) {
    const freshness = outcome.status === 'asked' ? kept.freshness : afterReading(kept.freshness, allDays, now);
    return { ...before, states: withState({ freshness }) };
  }
  if (outcome.problem === 'no-events' && wasEmptied(before, id, now)) {
    const agenda = withMeetingsInDoubt(before.agenda, id);
    return withOutcome({ ...before, agenda }, id, { failure: EMPTIED }, now, timeZone);
  }

  const { from, days = allDays, validators, page, descriptions } = outcome;
  const { agenda, times, problems } = withRead(before, outcome, now);
  const freshness = afterReading(kept.freshness, days, now);
  const allProblems = { ...kept.problems, [from.calendar]: problems };
  return { agenda, times, states: withState({ freshness, validators, page, descriptions, problems: allProblems }) };
}

const withoutReadTimes = ({ agenda, times, states }: Calendars, id: string): unknown => {
  const { freshness, timeZone, problems, failures, page, descriptions } = states[id] ?? {};
  const views = Object.fromEntries(agenda.views.map((view) => [view.source, view.isTab && view.covered]));
  const periods = freshness?.periods.map(({ from, to }) => [from, to === freshness.readAt + DAY || to]);
  return [agenda.entries, views, times, timeZone, problems, failures, page, descriptions, periods];
};

/** Whether the result of a reading is worth a write, and a new overview. */
export function isWorthSaving(before: Calendars, after: Calendars, id: string, now: number): boolean {
  const age = now - (before.states[id]?.freshness?.readAt ?? -Infinity);
  return (
    age < 0 || age >= NOTE_UNCHANGED_AFTER || !isSameData(withoutReadTimes(before, id), withoutReadTimes(after, id))
  );
}

/** Forgets the sources with these ids, and the meetings and times that only they knew. */
export function withoutSources({ agenda, states, times }: Calendars, ids: string[]): Calendars {
  const isRemoved = (calendar: string): boolean => ids.some((id) => calendar.startsWith(id));
  const remaining = Object.entries(states).filter(([id]) => !ids.includes(id));
  return {
    agenda: withoutCalendars(agenda, isRemoved),
    times: times.filter(({ calendars }) => !calendars.every(isRemoved)),
    // The rest are read afresh, in case a removed calendar had overruled them.
    states: Object.fromEntries(
      remaining.map(([id, state]) => [id, state.failure ? state : { ...state, timeZone: '', validators: undefined }]),
    ),
  };
}
