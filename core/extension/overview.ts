import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import type { CalendarStatus } from '../agenda/calendar-state.js';
import type { AccountSetup } from '../calendar/graph/account.js';
import type { Voice } from '../companion/voice.js';
import type { Fault } from '../faults.js';
import type { CarriedIntention } from '../habit/intentions.js';
import type { Offer } from '../habit/offers.js';
import type { DataKind } from '../network/data-kinds.js';
import type { Failure, Health } from '../network/health.js';
import { effectiveSettings, type Policy, unknownPolicy } from '../settings/policy.js';
import { type Settings, validSettings } from '../settings/settings.js';
import type { UsageQueue } from '../usage/queue.js';
import type { UsageReport } from '../usage/usage-report.js';
import { pageIdOf } from './calendar-hosts.js';

export interface ModelStatus {
  /** Absent until an endpoint has been set. */
  destination?: string;
  hasKey: boolean;
  /** Why it cannot be called at all. */
  fault?: Fault;
  health?: Health;
}

export interface UsageStatus extends Pick<UsageQueue, 'sent' | 'refused' | 'dropped' | 'health'> {
  lastRefusal?: Failure;
  waiting: number;
  /** Records that were waiting for an earlier collector, until the advisor says what becomes of them. */
  held: number;
  latest?: UsageReport;
}

export interface LearningStatus {
  /** How many events have been learned from. */
  events: number;
  /** When "Check my week" was last saved or put off, or 0. */
  weekCheckedAt: number;
  canUndoWeek: boolean;
}

export const NOTHING_LEARNED: LearningStatus = { events: 0, weekCheckedAt: 0, canUndoWeek: false };

/** Everything the extension's pages show. The worker publishes it, and pages only read it. */
export interface Overview {
  provisional?: true;
  settings: Settings;
  policy: Pick<Policy, 'locked' | 'problems' | 'calendarSites' | 'locksCompanion'>;
  /** The next seven days, soonest first. */
  meetings: AgendaMeeting[];
  calendars: CalendarStatus[];
  /** Match patterns of the other sites whose calendars are read. */
  sites: string[];
  /** Match patterns that something needs and the browser has not granted. */
  hostsToAllow: string[];
  /** What those hosts would be sent. */
  dataToAllow: DataKind[];
  pausedUntil: number;
  /** How many corrections of a meeting's kind the advisor has made. */
  corrections: number;
  learning: LearningStatus;
  /** What the next closing offers. */
  offer?: Offer;
  intentions: CarriedIntention[];
  recentIntentions: string[];
  /** "My intentions". They are here even while they are switched off, so that they can be deleted. */
  pinnedIntentions: string[];
  /** Those of them that may name somebody. */
  pinnedWithNames: string[];
  /** Why the journal could not be written, while a run waits to be saved. */
  journalFault?: Fault;
  /** Changes whenever the journal does. */
  journalRevision: number;
  voice: Voice;
  /** Changes whenever the definition in force does. */
  companionRevision: number;
  /** That definition, which each page reads for itself. Absent for the specification's Lydia. */
  companion?: object;
  /** Each is absent while it is switched off. */
  accountSetup?: AccountSetup;
  model?: ModelStatus;
  usage?: UsageStatus;
  /** The parts of the extension that are failing. Nudges go on without them. */
  faults: Fault[];
}

export const DEFAULT_VOICE: Overview['voice'] = { name: 'Lydia' };

/** What a page shows in the first seconds of the browser, while the firm's policy is not yet known. */
export const provisionalOverview = (chosen: Record<string, unknown>, pagesSeen: string[]): Overview => ({
  provisional: true,
  settings: effectiveSettings(validSettings(chosen), unknownPolicy()),
  policy: { locked: [], problems: [], calendarSites: [], locksCompanion: false },
  meetings: [],
  calendars: pagesSeen.map((name) => ({ id: pageIdOf(name), kind: 'page', name, problems: [] })),
  sites: [],
  hostsToAllow: [],
  dataToAllow: [],
  pausedUntil: 0,
  corrections: 0,
  learning: NOTHING_LEARNED,
  intentions: [],
  recentIntentions: [],
  pinnedIntentions: [],
  pinnedWithNames: [],
  journalRevision: 0,
  voice: DEFAULT_VOICE,
  companionRevision: 0,
  faults: [],
});
