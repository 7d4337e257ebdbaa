import { CalendarRefusal, type RefusalCode } from '../refusal.js';

const CALENDAR_START = /^(?:\uFEFF|ï»¿|[ \t]){0,80}BEGIN[ \t]?:[ \t]?(?:VCALENDAR|VEVENT)/im;
const WHOLE_PAGE = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i;
const SIGN_IN = /type=["']?password|\b(?:sign|log)[ -]?(?:in|on)\b|SAMLRequest/i;
const ZIP = /^PK[^ -~]{2}/;
const ENOUGH_TO_TELL = 100_000;

const LOOKALIKES: [start: RegExp, code: RefusalCode][] = [
  [/^$/, 'empty'],
  [ZIP, 'zip'],
  [/^%PDF/, 'pdf'],
  [/^BEGIN:VCARD/i, 'vcard'],
  [/^!BDN/, 'pst'],
  [/^[^]{0,3}B\0E\0G\0I\0N/i, 'utf-16'],
  [/^[^\0]{0,500}\0/, 'binary'],
  [WHOLE_PAGE, 'html'],
  [/^</, 'xml'],
  [/^[{[]/, 'json'],
  [/^(?:https?|webcals?):\/\/\S+\s*$/i, 'address'],
  [/^[^\r\n,;\t]*[,;\t][^\r\n,;\t]*[,;\t]/, 'csv'],
];

const headOf = (text: string): string => text.slice(0, ENOUGH_TO_TELL).trimStart();

/** A server's warning may come before the calendar, but a page or an archive that quotes one is not one. */
export function isCalendar(text: string): boolean {
  const head = headOf(text);
  return !WHOLE_PAGE.test(head) && !ZIP.test(head) && CALENDAR_START.test(head);
}

/** Throws an error that says what the text looks like, unless it is a calendar. */
export function assertCalendar(text: string): void {
  if (isCalendar(text)) return;
  const head = headOf(text);
  if (head.startsWith('<') && SIGN_IN.test(head)) throw new CalendarRefusal('login-page');
  throw new CalendarRefusal(LOOKALIKES.find(([start]) => start.test(head))?.[1] ?? 'text');
}
