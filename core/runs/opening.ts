import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { endOf, startOf } from '../agenda/timing.js';
import type { Pace } from '../ritual/options.js';
import { isInProgress, type Run } from '../ritual/run.js';
import type { RitualState } from '../ritual/state.js';

/** A ritual for a window to show: what it is for, and how far it has come. */
export interface Opening {
  /** What opened it. `panel` is the welcome that a side panel shows for want of an agenda. */
  source: 'nudge' | 'agenda' | 'popup' | 'panel' | 'context-menu' | 'practice';
  meeting?: Pick<AgendaMeeting, 'id' | 'title' | 'start' | 'practice'>;
  clientName?: string;
  /** In place of the advisor's usual one. */
  pace?: Pace;
  /** Absent until a window has shown it. */
  state?: RitualState;
  /** The `reasonsToHide` that stood when the advisor asked for the meeting's details. Absent until they do. */
  shownDespite?: string[];
}

/** Whether the advisor would lose something if it were taken away: a run in progress, or intentions being set ahead. */
export const isUnderWay = (state: RitualState | undefined): boolean =>
  state !== undefined && (isInProgress(state.run) || Object.values(state.extraDrafts).some(Boolean));

/** The quick pace stays on its first screen past the welcome, and nothing above it may move from under the pointer. */
export const isOnFirstScreen = (run: Run | undefined): boolean =>
  !run || run.state === 'WELCOME' || (run.pace === 'quick' && /^QUESTION|OFFER$/.test(run.state));

/**
 * The meeting that a ritual was opened for, wherever it has moved: nothing once it has ended or left the calendar. One
 * that was only remembered, or that another calendar has taken over, is found by its time under its new id.
 */
export function liveMeeting({ meeting }: Opening, meetings: AgendaMeeting[], now: number): AgendaMeeting | undefined {
  if (!meeting) return undefined;
  const hasNewId = (other: AgendaMeeting): boolean =>
    startOf(other) === startOf(meeting) && (meeting.title ? other.title === meeting.title : other.kind === 'client');
  const known = meetings.find(({ id }) => id === meeting.id) ?? meetings.find(hasNewId);
  return known && now < endOf(known) ? known : undefined;
}
