// Writes whole Google Calendar and Outlook pages, in English, with the structure that docs/developers/calendar-pages.md
// describes. Everyone named here is fictional.

import { createHash } from 'node:crypto';

export interface MarkupMeeting {
  /** Google's `<event id>[_<instance>]`, or what Outlook's item id is made from. Repeats share it. */
  id: string;
  title: string;
  start: Date | string | number;
  end: Date | string | number;
  place?: string;
  /** Google does not draw a cancelled event at all. */
  status?: 'accepted' | 'tentative' | 'declined' | 'cancelled';
  recurring?: boolean;
  /** Only Outlook's label says that an event is shown as Free, or is private. */
  free?: boolean;
  private?: boolean;
  /** Replaces the generated label, to make an event that cannot be read. */
  label?: string;
  /** The calendar it is on, when that is not the user's. */
  calendar?: { address: string; name: string };
}

export interface MarkupOptions {
  meetings: MarkupMeeting[];
  /** `week` unless given. Outlook has no schedule view and draws a week for it. */
  view?: 'day' | 'week' | 'month' | 'schedule';
  /** The calendar's IANA zone. */
  zone: string;
  /** An instant inside the day, week or month to show. Meetings outside it are not drawn. */
  date: Date | string | number;
  hour24?: boolean;
  /** Google's address or Outlook's display name. */
  account?: string;
  /** Month view: how many events a day shows before "3 more". */
  perDay?: number;
  /** Outlook: the instant that its clock shows. No clock unless given. */
  now?: Date | string | number;
  /** Outlook: announce how many events loaded, which lets the reader claim the days. */
  announce?: boolean;
  /** Outlook: day and week columns carry no date, as the real ones may not. Only their headings name the days. */
  undated?: boolean;
  /** The calendars listed beside the grid, and whether each is ticked. */
  calendars?: Record<string, boolean>;
}

export const GOOGLE_URL = 'https://calendar.google.com/calendar/u/0/r';
export const OUTLOOK_URL = 'https://outlook.office.com/calendar/view/week';
export const OUTLOOK_IN_TEAMS_URL = 'https://outlook.office.com/hosted/calendar/view/week';
export const OUTLOOK_MAIL_URL = 'https://outlook.office.com/mail/';

const DAY = 86_400_000;
const OWNER = 'Dana Whitlock';

export const escapeHtml = (text: string) => text.replace(/[&<>"\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const clocks = new Map<string, Intl.DateTimeFormat>();

/** The digits on a clock in `zone`, as a UTC time. Written apart from the code under test. */
function wallOf(instant: Date | string | number, zone: string) {
  if (!clocks.has(zone)) {
    clocks.set(zone, new Intl.DateTimeFormat('sv-SE', { timeZone: zone, dateStyle: 'short', timeStyle: 'medium' }));
  }
  return Date.parse(`${clocks.get(zone).format(new Date(instant)).replace(' ', 'T')}Z`);
}

const english = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', ...options }).format;
const longDate = english({ dateStyle: 'long' });
const fullDate = english({ dateStyle: 'full' });
const shortWeekday = english({ weekday: 'short' });
const twelveHour = english({ timeStyle: 'short' });
const midnightOf = (wall: number) => Math.floor(wall / DAY) * DAY;
const iso = (wall: number) => new Date(wall).toISOString();
const outlookTime = (wall: number, hour24?: boolean) =>
  hour24 ? iso(wall).slice(11, 16) : twelveHour(wall).replace(/\s/, ' ');
const googleTime = (wall: number, hour24?: boolean) =>
  hour24 ? outlookTime(wall, true) : outlookTime(wall).replace(/:00| /g, '').toLowerCase();

/** The days in view, each with the events that touch it. */
function layOut({ meetings, view = 'week', zone, date }: MarkupOptions) {
  const today = midnightOf(wallOf(date, zone));
  const sunday = (day: number) => day - new Date(day).getUTCDay() * DAY;
  const monthStart = sunday(new Date(today).setUTCDate(1));
  const [first, count] = { day: [today, 1], week: [sunday(today), 7], month: [monthStart, 42], schedule: [today, 28] }[
    view
  ];
  const events = meetings
    .map((meeting) => ({ ...meeting, start: wallOf(meeting.start, zone), end: wallOf(meeting.end, zone) }))
    .sort((a, b) => a.start - b.start);
  return Array.from({ length: count }, (_, index) => first + index * DAY).map((day) => ({
    day,
    events: events.filter(({ start, end }) => start < day + DAY && (start >= day || end > day)),
  }));
}

const page = (title: string, body: string, bodyAttributes = '') =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title></head>` +
  `<body${bodyAttributes}>${body}</body></html>`;

const calendarList = ({ calendars = {} }: MarkupOptions) =>
  Object.entries(calendars)
    .map(([name, isTicked]) => `<input type="checkbox" aria-label="${escapeHtml(name)}"${isTicked ? ' checked' : ''}>`)
    .join('');

function dateKey(day: number) {
  const date = new Date(day);
  return (date.getUTCFullYear() - 1970) * 512 + (date.getUTCMonth() + 1) * 32 + date.getUTCDate();
}

const googleEventId = (id: string, address: string) =>
  Buffer.from(`${id} ${address.replace('@gmail.com', '@m')}`).toString('base64url');

function googleChip(event, { view = 'week', hour24, account = 'dana.example@gmail.com' }: MarkupOptions) {
  const [from, to] = [googleTime(event.start, hour24), googleTime(event.end, hour24)];
  const reply = { accepted: 'Accepted', tentative: 'Tentative', declined: 'Declined' }[event.status];
  const owner = event.calendar ? `Calendar: ${event.calendar.name}` : OWNER;
  const fields = [event.title, owner, reply, event.place ? `Location: ${event.place}` : 'No location'].filter(Boolean);
  const written =
    midnightOf(event.start) === midnightOf(event.end)
      ? `${from} to ${to}, ${fields.join(', ')}, ${longDate(event.start)}`
      : `${longDate(event.start)} at ${from} to ${longDate(event.end)} at ${to}, ${fields.join(', ')},`;
  const [label, title] = [escapeHtml(event.label ?? written), escapeHtml(event.title)];
  const id = `data-eventid="${googleEventId(event.id, event.calendar?.address ?? account)}"`;
  const chip = `data-eventchip ${id} data-keyboardactiontype="0;1" jsaction="click:cOuCgd"`;
  if (view === 'schedule') {
    return `<div role="row"><div role="presentation" ${chip}><div role="gridcell">${from} – ${to}</div>
      <div role="gridcell"><div role="button" aria-label="${label}" ${id}>${title}</div></div>
      <div role="gridcell"><span>${OWNER}</span></div></div></div>`;
  }
  if (view === 'month') {
    return `<div ${chip} data-dragsource-type="6"><div role="button">
      <span aria-hidden="true"><span>${from}</span> <span>${title}</span></span><span hidden>${label}</span></div></div>`;
  }
  return `<div role="button" ${chip} data-dragsource-type="2"><div hidden>${label}</div>
    <div aria-hidden="true"><div><span><span>${title}</span></span></div><div>${from} – ${to}</div></div>
    <div aria-hidden="true" ${id} data-dragsource-type="3"></div></div>`;
}

function googleGrid(options: MarkupOptions) {
  const { view = 'week', perDay = Infinity } = options;
  const days = layOut({ ...options, meetings: options.meetings.filter(({ status }) => status !== 'cancelled') });
  const chips = (events) => events.map((event) => googleChip(event, options)).join('');
  const dayCells = (role: string, shown: typeof days) =>
    shown
      .map(({ day, events }) => `<div role="${role}" data-datekey="${dateKey(day)}">${chips(events)}</div>`)
      .join('');
  if (view === 'schedule') {
    const busyDays = days.filter(({ events }) => events.length);
    return dayCells('rowgroup', busyDays);
  }
  if (view !== 'month') return `<div role="row">${dayCells('gridcell', days)}</div>`;
  const weeks = [0, 7, 14, 21, 28, 35].map((start) => days.slice(start, start + 7));
  const rows = weeks.map((week) => {
    const numbers = week.map(
      ({ day }) => `<div data-datekey="${dateKey(day)}"><h2>${iso(day).slice(8, 10)}</h2></div>`,
    );
    const cells = week.map(({ events }) => {
      const more = events.length > perDay ? `<div role="button">${events.length - perDay} more</div>` : '';
      return `<div role="gridcell">${chips(events.slice(0, perDay))}${more}</div>`;
    });
    return `<div role="row"><div aria-hidden="true">${numbers.join('')}</div><div>${cells.join('')}</div></div>`;
  });
  return rows.join('');
}

export function googlePage(options: MarkupOptions): string {
  const { view = 'week', zone, account = 'dana.example@gmail.com' } = options;
  const body = `<div id="xUserInfo" aria-hidden="true" style="display:none"><div id="xUserEmail">${account}</div>
    <div id="xUserName"></div><div id="xTimezone">${zone}</div><div id="xUserLocale">en</div></div>
    ${calendarList(options)}<div role="main"><div role="grid">${googleGrid(options)}</div></div>`;
  return page('Google Calendar', body, ` data-viewkey="${view === 'schedule' ? 'AGENDA' : view.toUpperCase()}"`);
}

const digest = (text: string, length: number) => createHash('sha256').update(text).digest().subarray(0, length);

/** As in captured pages: the mailbox, an occurrence's date, and an entry id that holds the folder. */
export function outlookItemId({ id, recurring, start, calendar }: Partial<MarkupMeeting>) {
  const owner = calendar?.address ?? OWNER;
  const mailbox = digest(owner, 16)
    .toString('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const kind = recurring ? [1, 81, 0, 8, ...digest(new Date(start).toISOString().slice(0, 10), 8), 70] : [0, 70, 0];
  const entry = [
    0,
    0,
    0,
    0,
    ...digest(owner, 16),
    7,
    0,
    ...digest(`calendar ${owner}`, 22),
    0,
    0,
    ...digest(`${id}`, 22),
    0,
    0,
  ];
  return Buffer.from([0, 3, 36, 0, ...Buffer.from(mailbox), ...kind, ...entry, ...(recurring ? [16] : [])]).toString(
    'base64',
  );
}

function outlookOverflow(day: number, count: number) {
  const label = `${count} more events from ${fullDate(day)} in agenda view`;
  return `<div data-calitemid="overflowIndicator_${day}"><button type="button" title="${label}" aria-label="${label}"><span>+${count}</span></button></div>`;
}

function outlookItem(event, hour24?: boolean) {
  const prefix = { cancelled: 'Canceled: ', declined: 'Declined: ' }[event.status] ?? '';
  const subject = prefix + event.title;
  const range = `${outlookTime(event.start, hour24)} to ${outlookTime(event.end, hour24)}`;
  const status = prefix || event.free ? 'Free' : event.status === 'tentative' ? 'Tentative' : 'Busy';
  const flags = [event.recurring && 'Recurring event', event.private && 'Private'];
  const fields = [subject, range, fullDate(event.start), event.place, 'By Marsh, Lee', status, ...flags];
  const label = escapeHtml(event.label ?? fields.filter(Boolean).join(', '));
  const tooltip = escapeHtml([subject, event.place, range].filter(Boolean).join('\n'));
  return `<div class="calendar-SelectionStyles-resizeBoxParent" data-calitemid="${outlookItemId(event)}">
    <div role="button" aria-label="${label}" title="${tooltip}"><div><span>${escapeHtml(subject)}</span></div></div></div>`;
}

function monthCellId(day: number, zone: string) {
  const guess = day - (wallOf(day, zone) - day);
  const offset = wallOf(guess, zone) - guess;
  return `monthDayCell_${iso(day).slice(0, -1)}${offset < 0 ? '-' : '+'}${iso(Math.abs(offset)).slice(11, 16)}_Zone_0`;
}

export function outlookPage(options: MarkupOptions): string {
  const { zone, hour24, now, announce, account = OWNER, perDay = Infinity } = options;
  const view = options.view === 'day' || options.view === 'month' ? options.view : 'week';
  const days = layOut({ ...options, view });
  const columns = days.map(({ day, events }) => {
    const items = events.slice(0, perDay).map((event) => outlookItem(event, hour24));
    const more = events.length > perDay ? outlookOverflow(day, events.length - perDay) : '';
    const date = iso(day).slice(0, 10);
    // A month's events are drawn over its cells, not in them.
    if (view === 'month')
      return `<div class="monthDayCell" id="${monthCellId(day, zone)}"><div id="header_${date}"></div></div>${items.join('')}${more}`;
    if (options.undated) return `<div><div>${longDate(day)}</div>${items.join('')}${more}</div>`;
    return `<div data-column-date="${date}">${items.join('')}${more}</div>`;
  });
  const wall = now === undefined ? undefined : wallOf(now, zone);
  const clock = wall === undefined ? '' : `, current time: ${shortWeekday(wall)} ${outlookTime(wall, hour24)}`;
  const loaded = new Set(days.flatMap(({ events }) => events)).size;
  const surface = { day: 'Day', week: 'Week', month: 'Month' }[view];
  const body = `<div id="owa-me-control-container"><button aria-label="${escapeHtml(account)}"></button></div>
    <div data-app-section="CalendarModule"><div aria-live="polite">${announce ? `${loaded} events loaded` : ''}</div>
    ${calendarList(options)}<div role="main" data-app-section="Surface_${surface}" aria-label="calendar view${clock}">
    <div data-app-section="calendar-view-header-0"></div>
    <div data-app-section="calendar-view-0">${columns.join('')}</div></div></div>`;
  return page('Calendar - Outlook', body);
}

/** For a test that plays the same days on both. */
export const CALENDAR_PAGES = [
  { name: 'Google', url: GOOGLE_URL, write: googlePage },
  { name: 'Outlook', url: OUTLOOK_URL, write: outlookPage },
];

/** An inbox with an invitation open and the calendar peek showing `meetings`. Nothing on it may be read. */
export function outlookMailPage(options: MarkupOptions): string {
  const items = layOut({ ...options, view: 'day' }).flatMap(({ events }) => events.map((event) => outlookItem(event)));
  const body = `<div data-app-section="MailModule"><div role="main" aria-label="Reading Pane">
    <div role="option" aria-label="Lee Marsh, Wire instructions for the Harlows, 9:12 AM">Wire instructions</div>
    ${items.join('')}</div><div role="complementary" data-app-section="Surface_Day">${items.join('')}</div></div>`;
  return page('Mail - Outlook', body);
}
