// Apart from storage.local's schemas, which a page's first paint does not need.
import type { AgendaMeeting } from '../../core/agenda/agenda-meeting.js';
import type { Teaching } from '../../core/agenda/kinds/answer.js';
import type { Learned } from '../../core/agenda/kinds/learn.js';
import type { MaskChoice } from '../../core/agenda/masking.js';
import type { Calendars } from '../../core/agenda/outcomes.js';
import type { CompanionSummary } from '../../core/companion/summary.js';
import type { Overview } from '../../core/extension/overview.js';
import type { CarriedIntention } from '../../core/habit/intentions.js';
import type { JournalSummary } from '../../core/journal/insights.js';
import type { Health } from '../../core/network/health.js';
import type { Notified } from '../../core/nudge/buttons.js';
import type { WindowNudge } from '../../core/nudge/window.js';
import type { RunRecord } from '../../core/runs/run-record.js';
import type { Policy } from '../../core/settings/policy.js';
import { Area } from './area.js';
import type { Local } from './local-values.js';

export interface Fit {
  learned?: Learned;
  events: number;
  weekCheckedAt: number;
}

/** In memory only: gone when the browser closes. */
interface Session {
  /** The worker has done what it does once for each run of the browser. */
  hasStarted: boolean;
  policy: Policy | null;
  /** What the disk refused. */
  unsaved: Partial<Local>;
  /** Null until a calendar has been read. Until then the disk's copy is used. */
  calendars: Calendars | null;
  practice: AgendaMeeting | null;
  /** The meetings whose notifications may be on screen, so that a click needs no plan. */
  notified: Notified[];
  windowNudge: WindowNudge | null;
  unseenSince: number | null;
  learning: {
    /** Absent until the advisor's weights have been fitted. */
    fit?: Fit;
    /** Those that are not yet over, or not yet learned from. */
    nudged: AgendaMeeting[];
    beforeCheckedWeek?: { teaching: Teaching; marks: string[] };
  };
  runs: RunRecord[];
  /** When today's warm-ups were completed, by run id. */
  completedAt: Record<string, number>;
  intentions: CarriedIntention[];
  /** `counted` holds the rows of the agenda that the journal has counted. */
  journal: JournalSummary & { emptiedAt: number; counted: AgendaMeeting[] };
  /** It has only its revision until the definition has been parsed. */
  companion: { revision: number; summary?: CompanionSummary; isDefault?: boolean };
  modelHealth: Record<string, Health>;
  overview: Overview | null;
  /** The one value that pages write, so that hiding never waits for the worker. */
  maskChoice: MaskChoice;
}

const EMPTY_SESSION: Session = {
  hasStarted: false,
  policy: null,
  unsaved: {},
  calendars: null,
  practice: null,
  notified: [],
  windowNudge: null,
  unseenSince: null,
  learning: { nudged: [] },
  runs: [],
  completedAt: {},
  intentions: [],
  journal: { revision: 0, recentIntentions: [], emptiedAt: 0, counted: [] },
  companion: { revision: 0 },
  modelHealth: {},
  overview: null,
  maskChoice: {},
};

export const session = new Area<Session>('session', (key, stored) => stored ?? EMPTY_SESSION[key]);

export const noteCompanionChanged = (): Promise<void> => session.update('companion', () => ({ revision: Date.now() }));
