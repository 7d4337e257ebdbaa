// Apart from storage.local's schemas, which a page's first paint does not need.
import { type Agenda, EMPTY_AGENDA } from '../../core/agenda/entry.js';
import type { AgendaMeeting } from '../../core/agenda/agenda-meeting.js';
import type { Teaching } from '../../core/agenda/kinds/answer.js';
import type { Learned } from '../../core/agenda/kinds/learn.js';
import type { MaskChoice } from '../../core/agenda/masking.js';
import type { Calendars } from '../../core/agenda/outcomes.js';
import type { CalendarDescription } from '../../core/agenda/page-calendars.js';
import type { CompanionSummary } from '../../core/companion/summary.js';
import type { Overview } from '../../core/extension/overview.js';
import type { JournalSummary } from '../../core/journal/insights.js';
import type { RunRecord } from '../../core/runs/run-record.js';
import type { Fault } from '../../core/faults.js';
import type { CarriedIntention } from '../../core/habit/intentions.js';
import type { Health } from '../../core/network/health.js';
import type { Notified } from '../../core/nudge/buttons.js';
import type { WindowNudge } from '../../core/nudge/window.js';
import type { Policy } from '../../core/settings/policy.js';
import { area } from './area.js';
import type { Bookkeeping } from './local-values.js';

export interface Learning {
  learned?: Learned;
  events: number;
  weekCheckedAt: number;
}

/** In memory only: gone when the browser closes. */
interface Session {
  policy: Policy | null;
  agenda: Agenda;
  /** Null until a calendar has been read. Until then the disk's copy is used. */
  calendars: Omit<Calendars, 'agenda'> | null;
  /** By `calendarId`. */
  calendarDescriptions: Record<string, CalendarDescription>;
  practice: AgendaMeeting | null;
  /** The meetings whose notifications may be on screen, so that a click needs no plan. */
  notified: Notified[];
  windowNudge: WindowNudge | null;
  /** Null until the advisor's weights have been fitted. */
  learning: Learning | null;
  /** Those that are not yet over, or not yet learned from. */
  nudgedMeetings: AgendaMeeting[];
  beforeCheckedWeek: { teaching: Teaching; marks: string[] } | null;
  unseenSince: number | null;
  menuTitle: string;
  /** What the disk refused. */
  unsaved: Partial<Bookkeeping>;
  /** The worker has done what it does once for each run of the browser. */
  hasStarted: boolean;
  modelHealth: Record<string, Health>;
  /** Null until those on the disk have been taken up. */
  runs: RunRecord[] | null;
  intentions: CarriedIntention[];
  /** Null until their file has been read. */
  pinnedIntentions: string[] | null;
  journalFault: Fault | null;
  journal: JournalSummary;
  journalEmptiedAt: number;
  /** The rows of the agenda that the journal has counted. */
  countedMeetings: AgendaMeeting[];
  companionRevision: number;
  companion: { revision: number; summary: CompanionSummary; isDefault: boolean } | null;
  /** When today's warm-ups were completed, by run id. */
  completedAt: Record<string, number>;
  overview: Overview | null;
  /** The one value that pages write, so that hiding never waits for the worker. */
  maskChoice: MaskChoice;
}

const EMPTY_SESSION: Session = {
  policy: null,
  agenda: EMPTY_AGENDA,
  calendars: null,
  calendarDescriptions: {},
  practice: null,
  notified: [],
  windowNudge: null,
  learning: null,
  nudgedMeetings: [],
  beforeCheckedWeek: null,
  unseenSince: null,
  menuTitle: '',
  unsaved: {},
  hasStarted: false,
  modelHealth: {},
  runs: null,
  intentions: [],
  pinnedIntentions: null,
  journalFault: null,
  journal: { revision: 0, recentIntentions: [] },
  journalEmptiedAt: 0,
  countedMeetings: [],
  companionRevision: 0,
  companion: null,
  completedAt: {},
  overview: null,
  maskChoice: {},
};

export const session = area<Session>('session', (key, stored) => stored ?? EMPTY_SESSION[key]);
