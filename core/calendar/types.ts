/** One timed occurrence that is not declined, cancelled, a task, out of office or focus time. Times are ISO UTC. */
export interface Meeting {
  /** Names one occurrence, and stays the same when it is moved. */
  id: string;
  seriesId?: string;
  /** A hash that tells apart the calendars of one page, file or account. Absent where the source does not say. */
  calendarId?: string;
  title: string;
  start: string;
  /** Null where a page shows no end. */
  end: string | null;
  /** Always `https:`. */
  joinUrl?: string;
  /** Where to go. Never a link or the name of a video service. */
  place?: string;
  /** Shown as Free, so it holds back no other nudge. */
  free?: true;
  private?: true;
  invitation?: InvitationFacts;
  /** A person's or a couple's name, from the invitation. Never an address. */
  suggestedClient?: string;
}

/** What is kept of an event's invitees, categories and description. */
export interface InvitationFacts {
  /**
   * With outsiders: `crowd` if there are many, `individual` if one has a public mail address, `provider` if all are a
   * fund house's or a supplier's, else `outsider`.
   * With colleagues alone: `team` if there are many, `by-colleague` if one is the organizer, else `colleague`.
   */
  invited?: 'outsider' | 'individual' | 'provider' | 'crowd' | 'team' | 'by-colleague' | 'colleague';
  /** What a category of the advisor's says that it is. */
  category?: 'client' | 'call' | 'travel' | 'own';
  /** It has a booking tool's footer. */
  booked?: true;
  /** A planner such as Reclaim or Google Tasks put it there, and nobody is invited. */
  planner?: true;
  webinar?: true;
  /** Its place is a clinic, a salon, a school or the like. */
  personalPlace?: true;
  /** How many words of the title are names of the firm's own people, when one is an invited colleague's, or a provider's firm. */
  colleaguesInTitle?: number;
}

/** From `from` up to, but not including, `to`. */
export interface Span {
  from: string;
  to: string;
}

/** Something that could not be read. */
export interface Problem {
  code:
    | 'truncated'
    | 'damaged'
    | 'bad-encoding'
    | 'bad-start'
    | 'bad-end'
    | 'bad-recurrence'
    | 'too-many-repeats'
    | 'unknown-zone'
    | 'unreadable-calendar'
    | 'unreadable-event'
    | 'none-understood'
    | 'hidden-events';
  /** In English. */
  message: string;
  /** How many events it concerns. It may be absent when that is one. */
  count?: number;
}

/** What a page says of the calendar with this `calendarId`. */
export interface CalendarLabel {
  id: string;
  name?: string;
  owner?: 'user' | 'colleague';
}

export interface Reading {
  meetings: Meeting[];
  /** Spans known to be read whole; empty when unsure. */
  covered: Span[];
  problems: Problem[];
  /** Occurrences seen cancelled or declined, with titles as they were before a "Canceled:" prefix. */
  withdrawn?: Meeting[];
  /** For the extension's own use: timed events that are left out as time away. */
  away?: Meeting[];
  /** For the extension's own use: the latest change that a feed's events state, in milliseconds. */
  changedAt?: number;
}

export type CalendarKind = 'google' | 'outlook' | 'fullcalendar';

/** The zone a page's times were read in, and how sure that is. */
export interface ZoneUsed {
  /** An IANA name, or a fixed offset such as `-07:00`. */
  zone: string;
  /** `page`: the page names it. `user`: the user's zone, assumed. `offset`: only today's offset was shown. */
  basis: 'page' | 'user' | 'offset' | 'override';
}

export interface PageReading extends Reading {
  /** For the extension's own use: the calendars that the page names. */
  calendars?: CalendarLabel[];
  /** For the extension's own use: meetings that are only on a colleague's calendar, and so not in `meetings`. */
  colleagueMeetings?: Meeting[];
  /**
   * For the extension's own use: days drawn with none of the user's events, which is also how a grid looks before
   * its events arrive. They count as `covered` only once the page has been still for a while.
   */
  emptyDays?: Span[];
  /**
   * For the extension's own use: the days on screen, drawn whole or not. `layout` changes with anything else that
   * decides which events are drawn, such as the kind of view or the hours scrolled to. With `mayShowMore`
   * the page dates only its events, so `days` is one span around them, and `layout` changes with the days too.
   */
  shown?: { days: Span[]; layout: string; mayShowMore?: true };
  /** Absent when the page shows no calendar: mail, an editor, a view that is not drawn yet. */
  view?: {
    calendar: CalendarKind;
    /** Tells apart two accounts open side by side; empty when the page does not say. */
    account: string;
    zone: ZoneUsed;
  };
}

/** Outlook's "current time" label, and the instant at which it was seen. */
export interface ClockLabel {
  label: string;
  at: number;
}

export interface PageOptions {
  url: string;
  now: Date;
  /** The user's IANA zone. */
  timeZone: string;
  /** The calendar's zone as the advisor has set it, used where the page does not name one. */
  calendarTimeZone?: string;
  /** For the extension's own use: the label to go by, in place of the one on the page. Null goes by none. */
  clock?: ClockLabel | null;
}

export interface IcsOptions {
  from: Date;
  to: Date;
  /** The user's IANA zone, for times that name none. */
  timeZone: string;
  /** The calendar's owner, where the feed's address gives it away: what they declined is left out, and their domain is the firm's. */
  ownerEmail?: string;
}
