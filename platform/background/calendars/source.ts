import type { CalendarState, CalendarStatus } from '../../../core/agenda/calendar-state.js';
import type { Outcome } from '../../../core/agenda/outcomes.js';
import type { LostSubscription, Subscription } from '../../../core/agenda/subscriptions.js';
import type { CalendarFailure } from '../../../core/calendar/failure.js';
import type { HostUse } from '../../../core/network/data-kinds.js';
import type { Settings } from '../../../core/settings/settings.js';
import { removeSubscription } from '../../storage/subscriptions.js';
import type { Work } from '../work.js';

/** One site's pages, one address, one file or one account. */
export interface CalendarSource {
  id: string;
  hosts: HostUse[];
  /** It can change without telling the extension. */
  isPolled?: true;
  /** The ids of sources that need not be seen while this one is. */
  standsInFor?: string[];
  read(state: CalendarState): Promise<Outcome>;
  /** When it is due, had it last been tried at `triedAt`. Undefined if it is not to be read unasked. */
  nextReadAt(state: CalendarState & { triedAt: number }, nudgeTimes: number[]): number | undefined;
  /** Undefined while there is nothing to list. */
  status(state: CalendarState, now: number): Promise<CalendarStatus | undefined> | CalendarStatus;
  /** Undefined where reading it again is all that can be done. */
  reconnect?(state: CalendarState): Work<CalendarFailure | undefined> | undefined;
  /** Deletes what is stored of it, other than its meetings and its state. */
  remove(): Promise<void>;
}

/** Lists the sources of one kind that the settings allow. */
export type ListSources = (settings: Settings, saved: Subscription[]) => Promise<CalendarSource[]> | CalendarSource[];

/** The name of the task that reads a source. Whatever must not overlap a reading runs under it too. */
export const readingTaskName = (id: string): string => `read ${id}`;

export const LOST: CalendarFailure = { remedy: 'add-again', code: 'lost' };

/** It stays in the list, so that the advisor hears of the loss and its remembered times go on nudging. */
export const lostSource = (
  { id, name }: LostSubscription,
  kind: CalendarStatus['kind'],
  failure: CalendarFailure = LOST,
): CalendarSource => ({
  id,
  hosts: [],
  read: () => Promise.resolve({ failure }),
  nextReadAt: () => undefined,
  status: () => ({ id, kind, name, stale: 'unread', problems: [], failure, isDown: true }),
  remove: () => removeSubscription(id),
});
