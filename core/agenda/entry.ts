import type { Meeting, PageReading, Reading, Span } from '../calendar/types.js';

/**
 * How far a source is trusted: feeds lag by hours, and a background tab may have stopped updating. An account
 * that is signed in answers from the calendar itself.
 */
export const TRUST = { feed: 0, backgroundTab: 1, visibleTab: 2, account: 3 } as const;
export type Trust = (typeof TRUST)[keyof typeof TRUST];

export const isTab = ({ trust }: Source): boolean => trust === TRUST.backgroundTab || trust === TRUST.visibleTab;

/** One load of one tab, or one feed, file or account. */
export interface Source {
  id: string;
  /** The same for every tab that shows one account. */
  calendar: string;
  trust: Trust;
}

/** A tab's reading has `shown`, and is `settled` once the page has been still for long enough to be drawn. */
export type SourceReading = Reading & Pick<PageReading, 'shown'> & { settled?: boolean };

/** What a source last said of a meeting, and in what layout a tab drew it; null when it said that the meeting is gone. */
export type Claim = (Pick<Meeting, 'title' | 'start' | 'end'> & { layout?: string }) | null;

/** One real meeting, however many sources know it. It outlives a cancellation, so a late source cannot bring it back. */
export interface Entry {
  /** Its `id` is the first that any source gave, and never changes. */
  meeting: Meeting;
  gone: boolean;
  /** A fresh reading of its day lacked it, but may not have drawn the whole day. */
  mayBeGone?: true;
  /** The id that each calendar knows it by. */
  ids: Record<string, string>;
  /** Every calendar's name for its series, or for the meeting itself if it has none. */
  series: string[];
  /** By source. */
  claims: Record<string, Claim>;
  /** Starts that it was seen to leave. */
  formerStarts: string[];
  /** The best source that has agreed with the present state. */
  trust: Trust;
  /** The revision of the agenda in which it last appeared, moved or went. */
  revision: number;
  /** When a visible tab or an account first showed the present state. */
  seenAt?: number;
}

export interface KnownMeeting extends Meeting, Pick<Entry, 'series' | 'mayBeGone'> {
  /** The other ids that its calendars know it by. */
  aliases?: string[];
  /** Those that know of it. */
  calendars: string[];
}

/** The days that a source shows whole, and the revision since which it has shown just those. */
export interface SourceView {
  source: string;
  isTab: boolean;
  covered: Span[];
  since: number;
}

export interface Agenda {
  /** Counts readings: unlike the clock, it never runs backwards. */
  revision: number;
  entries: Entry[];
  /** Of every feed and file, and of the tabs read most lately. */
  views: SourceView[];
}

export const EMPTY_AGENDA: Agenda = { revision: 0, entries: [], views: [] };

export const union = (some: string[], others: string[]): string[] => [...new Set([...some, ...others])];

/** Case, spacing and Unicode form differ between a page and its feed. Stored hashes are of this form. */
export const comparableTitle = (title: string): string =>
  title.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

export const slotOf = ({ title, start }: Pick<Meeting, 'title' | 'start'>): string =>
  `${start} ${comparableTitle(title)}`;
