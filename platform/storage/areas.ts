import * as v from 'valibot';
import { browser } from 'wxt/browser';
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
import { isSameData } from '../../core/same-data.js';
import type { Policy } from '../../core/settings/policy.js';
import { type Bookkeeping, type Local, LOCAL_VALUES } from './local-values.js';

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
  blindSince: number | null;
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

interface Area<Shape> {
  get<Key extends keyof Shape & string>(...keys: Key[]): Promise<Pick<Shape, Key>>;
  set(values: Partial<Shape>): Promise<void>;
  watch<Key extends keyof Shape & string>(key: Key, listener: (value: Shape[Key]) => void): void;
}

/** `read` makes a value of what is stored, which may be nothing. */
function area<Shape extends object>(
  name: 'local' | 'session',
  read: (key: keyof Shape, stored: unknown) => unknown,
): Area<Shape> {
  return {
    async get<Key extends keyof Shape & string>(...keys: Key[]) {
      const stored = await browser.storage[name].get(keys);
      return Object.fromEntries(keys.map((key) => [key, read(key, stored[key])])) as Pick<Shape, Key>;
    },
    // Each write wakes every open page, so what would alter nothing is left out.
    async set(values) {
      const stored = await browser.storage[name].get(Object.keys(values));
      const changed = Object.entries(values).filter(([key, value]) => !isSameData(stored[key] ?? null, value));
      if (changed.length > 0) await browser.storage[name].set(Object.fromEntries(changed));
    },
    watch(key, listener) {
      browser.storage.onChanged.addListener((changes, changedArea) => {
        const change = changes[key];
        if (change && changedArea === name) listener(read(key, change.newValue) as Shape[typeof key]);
      });
    },
  };
}

const parseStored = (key: keyof Local, stored: unknown): unknown => v.parse(LOCAL_VALUES[key], stored);

export const local = area<Local>('local', parseStored);

/** Writes back the valid part of each damaged value that the advisor chose, and says whether there was one. */
export async function repairLocal(): Promise<boolean> {
  const stored = await browser.storage.local.get(['settings', 'marks', 'pausedUntil', 'sites']);
  // By length, since the browser reorders keys.
  const size = (value: unknown): number => JSON.stringify(value).length;
  const repairs = Object.entries(stored).flatMap(([key, value]) => {
    const valid = parseStored(key as keyof Local, value);
    return value === undefined || size(valid) === size(value) ? [] : [[key, valid] as const];
  });
  if (repairs.length > 0) await browser.storage.local.set(Object.fromEntries(repairs));
  return repairs.length > 0;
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
  blindSince: null,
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
