import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import type { MicrosoftApp } from '../calendar/graph/app.js';
import type { Problem, ZoneUsed } from '../calendar/types.js';
import type { Voice } from '../companion/voice.js';
import type { Fault } from '../faults.js';
import type { CarriedIntention } from '../habit/intentions.js';
import type { Offer } from '../habit/offers.js';
import type { DataKind } from '../network/data-kinds.js';
import { type Health, isDown } from '../network/health.js';
import { effectiveSettings, type Policy, unknownPolicy } from '../settings/policy.js';
import { type Settings, validSettings } from '../settings/settings.js';
import type { UsageQueue } from '../usage/queue.js';
import type { UsageReport } from '../usage/usage-report.js';

export interface CalendarStatus {
  id: string;
  kind: 'page' | 'feed' | 'file' | 'microsoft';
  name: string;
  /** Absent while no reading of it is known. */
  readAt?: number;
  /** Why it cannot be relied on: nothing is known of it, today's date was not read within a day, or its tab sleeps. */
  stale?: 'unread' | 'old' | 'asleep';
  /** It is not fresh, but is about to be read. */
  awaited?: true;
  /** Files only. */
  importedAt?: number;
  problems: Problem[];
  /** Pages only. */
  zone?: ZoneUsed;
  tabId?: number;
  /** A feed's address, masked, or an account's mail address. */
  address?: string;
  health?: Health;
  setByFirm?: boolean;
}

export interface ModelStatus {
  /** Absent until an endpoint has been set. */
  destination?: string;
  hasKey: boolean;
  health?: Health;
}

export interface UsageStatus extends Pick<UsageQueue, 'sent' | 'refused' | 'dropped' | 'health' | 'lastRefusal'> {
  waiting: number;
  /** Records that were waiting for an earlier collector, until the advisor says what becomes of them. */
  held: number;
  latest?: UsageReport;
}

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
  /** What a closing may offer, the most useful first. */
  offers: Offer[];
  intentions: CarriedIntention[];
  recentIntentions: string[];
  /** Why the journal could not be written, while a run waits to be saved. */
  journalError?: string;
  /** Changes whenever the journal does. */
  journalRevision: number;
  voice: Voice;
  /** Changes whenever the definition in force does. */
  companionRevision: number;
  /** That definition, which each page reads for itself. Absent for the specification's Lydia. */
  companion?: object;
  /** Each is absent while it is switched off. */
  microsoft?: { app?: MicrosoftApp; redirectUrl: string };
  model?: ModelStatus;
  usage?: UsageStatus;
  /** The parts of the extension that are failing. Nudges go on without them. */
  faults: Fault[];
}

export const DEFAULT_VOICE: Overview['voice'] = { name: 'Lydia' };

/** The pages read in this run of the browser, and those that were read only before it. */
export function pageStatuses(read: CalendarStatus[], everSeen: string[]): CalendarStatus[] {
  const unread = everSeen.filter((name) => !read.some((page) => page.name === name));
  return [...read, ...unread.map((name): CalendarStatus => ({ id: name, kind: 'page', name, problems: [] }))];
}

/** What a page shows in the first seconds of the browser, while the firm's policy is not yet known. */
export const provisionalOverview = (chosen: Record<string, unknown>, pagesSeen: string[]): Overview => ({
  provisional: true,
  settings: effectiveSettings(validSettings(chosen), unknownPolicy()),
  policy: { locked: [], problems: [], calendarSites: [], locksCompanion: false },
  meetings: [],
  calendars: pageStatuses([], pagesSeen),
  sites: [],
  hostsToAllow: [],
  dataToAllow: [],
  pausedUntil: 0,
  corrections: 0,
  offers: [],
  intentions: [],
  recentIntentions: [],
  journalRevision: 0,
  voice: DEFAULT_VOICE,
  companionRevision: 0,
  faults: [],
});

const cannotBeSeen = ({ stale, problems }: CalendarStatus): boolean =>
  stale !== undefined || problems.some(({ code }) => code === 'none-understood');

/** A calendar from which a nudge may not come: the advisor must hear of it. */
export const needsAttention = (calendar: CalendarStatus): boolean =>
  cannotBeSeen(calendar) || (calendar.health !== undefined && isDown(calendar.health));

/** An advisor with no calendar at all has chosen to do without. */
export const isBlind = (calendars: CalendarStatus[]): boolean => calendars.length > 0 && calendars.every(cannotBeSeen);

/** As `isBlind`, but without waiting to see whether the readings that are due succeed. */
export const noneIsFresh = (calendars: CalendarStatus[]): boolean =>
  calendars.length > 0 && calendars.every((calendar) => calendar.awaited ?? cannotBeSeen(calendar));
