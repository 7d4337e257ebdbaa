import type { LineTable } from './lines.js';

/** The only properties that are kept. */
export const PROPERTY_NAMES = [
  ...(['UID', 'SEQUENCE', 'DTSTAMP', 'LAST-MODIFIED', 'RECURRENCE-ID'] as const),
  ...(['DTSTART', 'DTEND', 'DURATION', 'RRULE', 'RDATE', 'EXRULE', 'EXDATE'] as const),
  ...(['SUMMARY', 'STATUS', 'ATTENDEE', 'X-MICROSOFT-CDO-BUSYSTATUS', 'X-MICROSOFT-CDO-ALLDAYEVENT'] as const),
  ...(['ORGANIZER', 'CATEGORIES', 'CLASS', 'TRANSP'] as const),
  ...(['CONFERENCE', 'X-GOOGLE-CONFERENCE', 'X-MICROSOFT-SKYPETEAMSMEETINGURL'] as const),
  ...(['X-MICROSOFT-ONLINEMEETINGEXTERNALLINK', 'LOCATION', 'URL', 'DESCRIPTION'] as const),
  ...([
    'TZID',
    'TZOFFSETFROM',
    'TZOFFSETTO',
    'METHOD',
    'X-WR-TIMEZONE',
    'X-WR-CALNAME',
    'X-WR-RELCALID',
    'X-OWNER',
  ] as const),
];
export type PropertyName = (typeof PROPERTY_NAMES)[number];

/** A VEVENT, a VCALENDAR or the like. A "line" here is what follows the name: `;PARAMETER=x:value`. */
export class Component {
  readonly children: Component[] = [];
  /** Its own lines, as rows of the table. */
  private readonly rows: number[] = [];

  constructor(
    readonly kind: string,
    private readonly table: LineTable,
  ) {}

  add(row: number): void {
    this.rows.push(row);
  }

  has(name: PropertyName): boolean {
    return this.rows.some((row) => this.table.nameAt(row) === name);
  }

  line(name: PropertyName): string | undefined {
    const first = this.rows.find((row) => this.table.nameAt(row) === name);
    return first === undefined ? undefined : this.table.lineAt(first);
  }

  lines(name: PropertyName): string[] {
    return this.rows.filter((row) => this.table.nameAt(row) === name).map((row) => this.table.lineAt(row));
  }

  /** The first value of this name as text, or '' when there is none. */
  text(name: PropertyName): string {
    return unescapeText(valueOf(this.line(name) ?? ''));
  }

  /** The same, for a value such as CANCELLED that is compared whatever its case. */
  keyword(name: PropertyName): string {
    return this.text(name).trim().toUpperCase();
  }
}

/** What follows the first colon outside quotes. A quote that never closes is taken as a plain character. */
export function valueOf(line: string): string {
  let quoted = false;
  for (let at = 0; at < line.length; at++) {
    if (line[at] === '"') quoted = !quoted;
    else if (line[at] === ':' && !quoted) return line.slice(at + 1);
  }
  return line.slice(line.indexOf(':') + 1);
}

/** A parameter's value without its quotes, or '' when the line has none. */
export function parameterOf(line: string, name: 'CN' | 'CUTYPE' | 'EMAIL' | 'PARTSTAT'): string {
  for (const [, key = '', quoted, plain] of line.matchAll(/;([\w-]+)=(?:"([^"]*)"|([^;:]*))/g)) {
    if (key.toUpperCase() === name) return unescapeText(quoted ?? plain ?? '');
  }
  return '';
}

export function unescapeText(value: string): string {
  if (!value.includes('\\')) return value;
  return value.replace(/\\([\\;,:"nN])/g, (_, escaped: string) => (escaped.toLowerCase() === 'n' ? '\n' : escaped));
}
