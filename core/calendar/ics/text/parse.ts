import { Component, PROPERTY_NAMES, valueOf } from './component.js';
import { LineTable } from './lines.js';
import type { Problems } from '../problems.js';

const LINE_NAMES = ['BEGIN', 'END', ...PROPERTY_NAMES];
// These never nest, so one's BEGIN ends another whose END is missing.
const TOP_LEVEL = new Set(['VEVENT', 'VTIMEZONE', 'VTODO', 'VJOURNAL', 'VFREEBUSY']);
const MAX_DEPTH = 8;

/** Builds calendars from BEGIN and END lines that need not pair up. */
class CalendarBuilder {
  private readonly calendars: Component[] = [];
  /** The components that have begun and not ended, the calendar first. */
  private readonly open: Component[] = [];

  constructor(
    private readonly table: LineTable,
    private readonly problems: Problems,
  ) {}

  begin(kind: string): void {
    if (kind === 'VCALENDAR') return this.beginCalendar();
    if (TOP_LEVEL.has(kind)) {
      if (this.open.length === 0) this.beginCalendar();
      if (this.open[1]?.kind === 'VEVENT') this.problems.add('damaged');
      this.open.length = 1;
    }
    if (this.open.length === 0 || this.open.length === MAX_DEPTH) return;
    const component = new Component(kind, this.table);
    this.open.at(-1)?.children.push(component);
    this.open.push(component);
  }

  end(kind: string): void {
    // Files joined end to end may have no line break between them.
    if (kind.endsWith('BEGIN:VCALENDAR')) {
      this.open.length = 0;
      return this.beginCalendar();
    }
    const depth = this.open.findLastIndex((component) => component.kind === kind);
    if (depth >= 0) this.open.length = depth;
    else if (kind === 'VEVENT') this.problems.add('damaged');
    else if (this.open.length === 1 && kind.startsWith('VCALENDAR')) this.open.length = 0;
  }

  add(row: number): void {
    if (this.table.nameAt(row) === 'DTSTART' && this.open.length < 2) this.problems.add('damaged');
    this.open.at(-1)?.add(row);
  }

  finish(): Component[] {
    if (this.open.length > 0 || this.calendars.length === 0) this.cutShort();
    return this.calendars;
  }

  private beginCalendar(): void {
    if (this.open.length > 0) this.cutShort();
    const calendar = new Component('VCALENDAR', this.table);
    this.calendars.push(calendar);
    this.open.push(calendar);
  }

  /** Half an event is dropped: the lost half may have cancelled it. */
  private cutShort(): void {
    if (this.open.length > 1) this.open[0]?.children.pop();
    this.open.length = 0;
    this.problems.add('truncated');
  }
}

/** Every VCALENDAR in a text. Lines that make no sense are skipped. */
export function parseCalendars(text: string, problems: Problems): Component[] {
  const table = new LineTable(text, LINE_NAMES);
  const builder = new CalendarBuilder(table, problems);
  const kindAt = (row: number): string => valueOf(table.lineAt(row)).trim().toUpperCase();
  for (let row = 0; row < table.length; row++) {
    const name = table.nameAt(row);
    if (name === 'BEGIN') builder.begin(kindAt(row));
    else if (name === 'END') builder.end(kindAt(row));
    else builder.add(row);
  }
  return builder.finish();
}
