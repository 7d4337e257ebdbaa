// What a firm has set through managed storage.
import { mostRounds } from '../ritual/options.js';
import { DEFAULT_SETTINGS, type SettingName, type Settings } from './settings.js';

export interface Policy {
  /** Defaults, which the advisor may change unless they are locked. */
  values: Partial<Settings>;
  locked: SettingName[];
  feedAddresses: string[];
  /** Match patterns. */
  calendarSites: string[];
  locksCompanion: boolean;
  /** The browser has not said, so far. */
  isUnknown?: true;
  /** Each names the key at fault. */
  problems: string[];
}

/** The message is for IT, and names the key. */
export interface PolicyProblem {
  key: string;
  message: string;
}

const NO_POLICY: Policy = {
  values: {},
  locked: [],
  feedAddresses: [],
  calendarSites: [],
  locksCompanion: false,
  problems: [],
};

/** The safe value of everything that a policy might forbid. Nothing is deleted early either. */
export const SAFE = {
  nudge: false,
  titleInNotification: false,
  notifyDuringMeetings: false,
  readPages: false,
  readFeeds: false,
  readMicrosoft: false,
  rememberTimes: false,
  learnFromAnswers: false,
  openCalendarAtStart: false,
  resume: false,
  carryIntention: false,
  myIntentions: false,
  journal: false,
  answerHistory: false,
  retentionDays: 0,
  model: 'off',
  usage: false,
} satisfies Partial<Settings>;
export const GUARDED = Object.keys(SAFE) as SettingName[];

export const unknownPolicy = (...problems: string[]): Policy => ({
  ...NO_POLICY,
  values: SAFE,
  locked: GUARDED,
  isUnknown: true,
  problems,
});

/** Until the browser answers: nothing is read, kept or sent, but the remembered times, which have no titles, still nudge. */
export const ONLY_REMEMBERED_NUDGES: Policy = {
  ...unknownPolicy(),
  values: { ...SAFE, nudge: true, rememberTimes: true },
  locked: GUARDED.filter((name) => name !== 'nudge' && name !== 'rememberTimes'),
};

/** Defaults, then the firm's defaults, then the advisor's choices where the firm has left them one. */
export function effectiveSettings(chosen: Partial<Settings>, { values, locked }: Policy): Settings {
  const free = Object.entries(chosen).filter(([name]) => !locked.includes(name as SettingName));
  const merged = { ...DEFAULT_SETTINGS, ...values, ...Object.fromEntries(free) };
  return {
    ...merged,
    rounds: Math.min(merged.rounds, mostRounds(merged.pattern)),
    answerHistory: merged.journal && merged.answerHistory,
  };
}
