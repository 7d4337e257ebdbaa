// Every selector that the readers use, with the public source that shows it and that source's date. None has been
// tried on a live account. "Captured" is saved or reported markup; "inferred" is from another project's code;
// "assumed" has no source.

// Google Calendar. InboxSDK is endosome/InboxSDK, docs/calendar-reverse-engineering.md and its calendar fixtures.

/** Holds the view on screen. Captured: InboxSDK, 2026-09. */
export const GOOGLE_MAIN = '[role=main]';
/** One event, in every view. Captured: InboxSDK, 2026-09; WhimsicalBees/gcal-hide-declined, 2026-06. */
export const GOOGLE_CHIP = '[data-eventchip]';
/** A chip, but also its resize handle and inner button. Captured: InboxSDK, 2026-09. */
export const GOOGLE_EVENT_PART = '[data-eventid]';
/** An unsaved draft has neither. Captured: InboxSDK, 2026-09. */
export const GOOGLE_SAVED = '[jsaction],[data-keyboardactiontype]';
/** The text that a chip shows, as against its label. Captured: InboxSDK, 2026-09. */
export const GOOGLE_VISIBLE_PART = '[aria-hidden=true]';
/** Captured: InboxSDK, 2026-09. */
export const GOOGLE_DAY = '[data-datekey]';
/** A day in the day and week views. Captured: InboxSDK, 2026-09. */
export const GOOGLE_TIME_COLUMN = '[role=gridcell][data-datekey]';
/** Captured: InboxSDK, 2026-09. */
export const GOOGLE_SCHEDULE_DAY = '[role=rowgroup][data-datekey]';
/** A month's week, and a day within it. Captured: InboxSDK, 2026-09. */
export const GOOGLE_WEEK = '[role=row]';
export const GOOGLE_WEEK_CELL = '[role=gridcell]';
/** A month's headings and day numbers. Captured: InboxSDK, 2026-09. */
export const GOOGLE_DAY_HEADING = 'h2,[aria-hidden=true] [data-datekey]';
/** Hidden. Captured: vncnt-dev/Toolset-for-Google-Calendar, 2023-09; InboxSDK, 2026-09. */
export const GOOGLE_EMAIL = '#xUserEmail';
export const GOOGLE_ZONE = '#xTimezone';
export const GOOGLE_OFFSET = '#xGmtOffset';
export const GOOGLE_LOCALE = '#xUserLocale';

// Outlook on the web. Only its month view has been captured whole, by stefi19/GenerateTimetableFromOutlookCalendar.

/** One event. Captured: siparsons/ics_tx, 2026-09. Inferred: dglambert/outlook-calendar-scraper, 2022-06. */
export const OUTLOOK_ITEM = '[data-calitemid]';
/** The "+3" button of a full day, which passes for an item. Its id ends in the day's instant. Captured: stefi19, 2026-01. */
export const OUTLOOK_OVERFLOW = '[data-calitemid^=overflowIndicator_]';
/** A month's day, as in `header_2025-12-01`. Captured: stefi19, 2026-01. */
export const OUTLOOK_DAY_HEADER = '.monthDayCell [id^=header_]';
/** Inferred: public fixtures and extensions whose repositories were not identified, 2026. */
export const OUTLOOK_MODULE = '[data-app-section=CalendarModule]';
export const OUTLOOK_PEEK = '[data-app-section=CalendarItemPeek]';
export const OUTLOOK_COLUMN = '[data-column-date]';
export const OUTLOOK_ANNOUNCEMENT = '[aria-live],[role=status]';
/** The grid. Inferred as above; `calendar-view-header-0` captured: aleksandrskrivickis/calendar-privacy-blur, undated. */
export const OUTLOOK_SURFACE = '[data-app-section^=Surface_],[data-app-section^=calendar-view]';
/** Its id holds the day and the mailbox's offset. Captured: siparsons/ics_tx, 2026-09. */
export const OUTLOOK_MONTH_CELL = '[id^=monthDayCell_]';
/** Its label ends in the mailbox's time. Captured: tee-93/teezy, 2026-09. */
export const OUTLOOK_CLOCK = '[role=main][aria-label]';
/** Its label is the account's name. Inferred: fabiocchetti/calendar-liberator, 2026-08. */
export const OUTLOOK_ACCOUNT = '#owa-me-control-container [aria-label]';

/** Holds the label in Outlook and Google's schedule. Captured: siparsons/ics_tx and InboxSDK, 2026-09. */
export const LABELLED_BUTTON = '[role=button][aria-label]';

// FullCalendar. Inferred from fullcalendar/fullcalendar: v6.1.21 (2026-06), 7.0.1 (2026-07) and the older branch v3.
// Where a selector lists two forms, version 6's comes first and then version 3's.

export const FC_ROOT = '.fc';
export const FC_VIEW = '.fc .fc-view';
export const FC_HEADING = '.fc-toolbar h2';
/** The last form is version 7's, whose classes are hashed. */
export const FC_EVENT =
  '.fc .fc-event:not(.fc-bg-event,.fc-event-mirror,.fc-helper),.fc-list-item,[role=listitem] [style*=--fc-event-color]';
export const FC_TIME = '.fc-event-time,.fc-list-event-time,.fc-time,.fc-list-item-time';
export const FC_TITLE = '.fc-event-title,.fc-list-event-title,.fc-title,.fc-list-item-title';
export const FC_FIRST_PIECE = '.fc-event-start,.fc-start';
export const FC_LAST_PIECE = '.fc-event-end,.fc-end';
export const FC_BAR = '.fc-h-event';
export const FC_DAY = '[data-date]';
export const FC_TIME_GRID = '.fc-timegrid-body,.fc-time-grid';
export const FC_SLOT = '[data-time]';
export const FC_LIST = '.fc-list,.fc-list-view';
export const FC_MORE_LINK = '.fc-more-link,.fc-more';
/** Version 3 draws a row's events in one table, over another that has the dates. */
export const FC3_ROW = '.fc-row,.fc-time-grid';
export const FC3_EVENT_CELL = '.fc-content-skeleton td';
export const FC3_DAY_CELL = '.fc-bg td';

// Any page. Assumed: these are HTML's and ARIA's own.

export const DIALOG = 'dialog,[role=dialog],[role=alertdialog]';
export const HIDDEN = '[hidden],[aria-hidden=true]';
export const CLICKABLE = '[role=button],button,a';
export const TICKED = 'input:checked,[aria-checked=true],[role=option][aria-selected=true]';
export const FILTER_FIELD = 'select,input[type=search],input[role=searchbox],[role=search] input';
