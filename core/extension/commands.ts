// Everything that a page or a content script can ask of the worker, which alone writes stored data.
import type { CorrectionScope } from '../agenda/kinds/kind.js';
import type { PageCalendar } from '../agenda/page-calendars.js';
import type { CalendarFailure } from '../calendar/failure.js';
import type { ExtraCalendar } from '../calendar/graph/account.js';
import type { PageReading } from '../calendar/types.js';
import type { Notice } from '../faults.js';
import type { NewIntention } from '../habit/intentions.js';
import type { Offer } from '../habit/offers.js';
import type { JournalEntry } from '../journal/entry.js';
import type { LeftOut } from '../journal/importing.js';
import type { JournalRecord, Reflection } from '../journal/records.js';
import type { Opening } from '../runs/opening.js';
import type { RunSave, Viewer } from '../runs/run-record.js';
import type { Settings } from '../settings/settings.js';

export interface PageRules {
  read: boolean;
  calendarTimeZone: string;
}

export interface PageReport {
  /** Names one load of one tab. */
  pageId: string;
  visible: boolean;
  /** The reading has been still for long enough that what it lacks means something. */
  settled: boolean;
  reading: PageReading;
}

export interface ActiveTab {
  id: number;
  url: string;
  /** The match pattern of its host. */
  site: string;
}

export interface WeekAnswer {
  meetingId: string;
  isClient: boolean;
}

export interface Reflecting {
  meetingId: string;
  /** Absent when the advisor passes over the question. */
  answer?: 'kept' | 'partly' | 'not-today';
}

/** All that a content script may ask: it runs inside someone else's page. */
export interface ContentCommands {
  pageRules(): PageRules;
  reportPage(report: PageReport): void;
}

export interface Commands {
  /** A page has opened: bring the overview up to date. */
  refresh(): void;
  changeSettings(change: Partial<Settings>): void;

  /** A warm-up has begun. With no meeting, it is for whichever is about to start. */
  answerNudge(meetingId?: string): void;
  snooze(meetingId: string): void;
  pauseUntil(instant: number): void;
  startPractice(): void;
  /** Null takes the correction away. */
  markMeeting(mark: { meetingId: string; isClientMeeting: boolean | null; scope?: CorrectionScope }): void;
  removeMeeting(removal: { meetingId: string; removed: boolean }): void;
  checkWeek(answers: WeekAnswer[]): void;
  /** Takes back the week that was just saved. */
  undoCheckedWeek(): void;
  putOffWeekCheck(): void;
  /** Forgets every correction and all that was learned. */
  forgetTeaching(): void;

  saveRun(run: RunSave): void;
  /** Gives nothing if the run has expired meanwhile. */
  claimRun(id: string, viewer: Viewer): Opening | undefined;

  /** Does nothing while `carryIntention` is off. */
  carryIntentions(intentions: NewIntention[]): void;
  pinIntention(text: string): void;
  /** Works even while `myIntentions` is off. */
  unpinIntention(text: string): void;
  reflect(reflecting: Reflecting): void;
  declineOffer(offer: Offer): void;

  /** One batch of an import. */
  importJournal(records: JournalRecord[]): LeftOut;
  /** Returns the reflections that went with it. */
  deleteEntry(id: string): Reflection[];
  /** Undoes `deleteEntry`, even while the journal is off. */
  restoreEntry(entry: JournalEntry, reflections?: Reflection[]): void;
  deleteJournal(): void;
  dismissNotice(notice: Notice): void;
  /** What the advisor last intended with this client. Only with answer history on. */
  lastIntention(clientName: string): string | undefined;

  /** A partial definition. With `replacing`, it is refused unless that is still the one in force. */
  saveCompanion(definition: object, replacing?: object): void;

  /** An empty key removes it. */
  setModelKey(key: string): void;

  /** Says what becomes of the records that were waiting for an earlier collector. */
  settleHeldUsage(answer: 'send' | 'discard'): void;

  /** Returns why the first fetch failed. The address is then kept only if that failure `isTemporary`. */
  addFeed(feed: { address: string; username: string; password: string }): CalendarFailure | undefined;
  /** As `addFeed`, for an address that is saved. */
  setFeedPassword(feed: { id: string; username: string; password: string }): CalendarFailure | undefined;
  addFile(file: { name: string; texts: string[] }): { replaced?: string };
  /** Gives back access that was asked for to try an address, unless something uses it. */
  releaseHost(pattern: string): void;
  /** Shows the account's own sign-in window. `removeCalendar` signs out. */
  signIn(): CalendarFailure | undefined;
  listAccountCalendars(): { calendars: ExtraCalendar[]; ticked: string[]; failure?: CalendarFailure };
  /** The first that is shared needs a wider permission, and so another sign-in. */
  chooseAccountCalendars(ticked: ExtraCalendar[]): CalendarFailure | undefined;
  /** A page returns to the list when it is next read. */
  removeCalendar(id: string): void;
  refreshCalendars(): void;
  /** Opens or wakes its page, asks its address again, accepts that it is empty, or signs in again. */
  reconnectCalendar(id: string): CalendarFailure | undefined;
  /** Says which of a page's calendars are the advisor's. Any that are not named stay as they are. */
  choosePageCalendars(source: string, choices: PageCalendar[]): void;
  addSite(pattern: string): void;
  removeSite(pattern: string): void;
}

export type Signature<Set, Name extends keyof Set> = Extract<Set[Name], (...input: never[]) => unknown>;

/** Rejects with a `FaultError` when a command is refused. */
export type Send<Set> = <Name extends keyof Set & string>(
  name: Name,
  ...input: Parameters<Signature<Set, Name>>
) => Promise<ReturnType<Signature<Set, Name>>>;
