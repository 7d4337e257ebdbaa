import { shortHash } from '../../fingerprint.js';
import { DAY, toIso } from '../../time.js';
import { readCancellation } from '../cancelled-title.js';
import { sortMeetings } from '../ics/meetings.js';
import { Problems } from '../ics/problems.js';
import { assertOptions } from '../ics/refusal.js';
import { plainTitle } from '../ics/status.js';
import { parseTime } from '../ics/time-value.js';
import { zoneByName } from '../ics/zones/zone-names.js';
import { isTimeAway } from '../invitation/facts.js';
import type { IcsOptions, Meeting, Reading } from '../types.js';
import { fromWall } from '../zone.js';
import { detailsOf, isDeclined, ownersOf } from './details.js';
import { type GraphEvent, parseEvents } from './event.js';

const LONGEST_ZONE_NAME = 200;

interface Time {
  instant: number;
  isDate: boolean;
  /** Its zone is one that nobody knows, such as `tzone://Microsoft/Custom`. */
  isAssumed: boolean;
}

function timeOf({ dateTime, timeZone }: GraphEvent['start'], options: IcsOptions): Time | undefined {
  const time = parseTime(dateTime);
  if (!time) return undefined;
  const { wall, isDate, offset } = time;
  if (offset !== undefined) return { instant: wall - offset, isDate, isAssumed: false };
  const name = timeZone.slice(0, LONGEST_ZONE_NAME).trim().toLowerCase();
  const zone = name ? zoneByName(name, options.from.getUTCFullYear()) : options.timeZone;
  return { instant: fromWall(wall, zone ?? options.timeZone), isDate, isAssumed: !zone };
}

/** An event that changes while its pages are fetched can come twice, and a delta answer can go on to remove it. */
function withoutOutdated(events: GraphEvent[]): GraphEvent[] {
  const changedAt = ({ lastModifiedDateTime }: GraphEvent): number => Date.parse(lastModifiedDateTime);
  const latest = new Map<string, GraphEvent>();
  for (const event of events.filter(({ id }) => id)) {
    const other = latest.get(event.id);
    if (!other || !(changedAt(event) < changedAt(other))) latest.set(event.id, event);
  }
  return events.filter((event) => {
    const last = latest.get(event.id) ?? event;
    const isRemoved = last['@removed'] || latest.get(event.seriesMasterId)?.['@removed'];
    return !isRemoved && !(changedAt(event) < changedAt(last));
  });
}

function mayRepeatIn({ recurrence: { range } }: GraphEvent, start: number, { from, to }: IcsOptions): boolean {
  const hasEnded = range.type === 'enddate' && Date.parse(range.endDate) + 2 * DAY < from.getTime();
  return start < to.getTime() && !hasEnded;
}

/** Undefined for what is no meeting, or does not start in the range. */
function spanOf(event: GraphEvent, options: IcsOptions, problems: Problems): [number, number] | undefined {
  if (event.isAllDay) return undefined;
  const start = timeOf(event.start, options);
  if (!start) problems.add('bad-start', event);
  if (!start || start.isDate) return undefined;
  if (event.type === 'seriesmaster' && mayRepeatIn(event, start.instant, options))
    problems.add('bad-recurrence', event);

  const isWithin = (margin: number): boolean =>
    options.from.getTime() - margin <= start.instant && start.instant < options.to.getTime() + margin;
  if (start.isAssumed && isWithin(DAY)) problems.add('unknown-zone', event);
  if (!isWithin(0)) return undefined;

  const end = timeOf({ ...event.end, timeZone: event.end.timeZone || event.start.timeZone }, options);
  if (!end && event.end.dateTime) problems.add('bad-end', event);
  if (end?.isAssumed) problems.add('unknown-zone', event);
  return [start.instant, Math.max(start.instant, end?.instant ?? start.instant)];
}

function namesOf({ id, iCalUId, type, seriesMasterId, subject, start }: GraphEvent): Pick<Meeting, 'id' | 'seriesId'> {
  const seriesId = type === 'seriesmaster' ? id : seriesMasterId;
  return { id: id || iCalUId || `no-id-${shortHash([subject, start.dateTime].join())}`, ...(seriesId && { seriesId }) };
}

/**
 * The meetings that start in `[from, to)`, from the `value` of Microsoft Graph's `calendarView`, by the rules of `readIcs`.
 * A bad event becomes a problem. A series is not expanded: its own row gives only its first meeting, and a problem.
 */
export function readGraphEvents(events: readonly unknown[], options: IcsOptions): Reading {
  assertOptions('readGraphEvents', options);
  if (!Array.isArray(events)) throw new TypeError('readGraphEvents: the events must be the answer’s "value" array.');
  const current = withoutOutdated(parseEvents(events));
  const expanded = new Set(current.map(({ seriesMasterId }) => seriesMasterId).filter(Boolean));
  const { owner, presumedOwner } = ownersOf(current, options.ownerEmail);
  const problems = new Problems();

  const found = current.flatMap((event) => {
    if (event.type === 'seriesmaster' && expanded.has(event.id)) return [];
    const title = plainTitle(event.subject);
    const details = detailsOf(event, title, presumedOwner);
    const isAway = isTimeAway(title, event.showAs === 'oof', details.invitation);
    const span = spanOf(event, options, problems);
    if (!span) return [];
    const times = { start: toIso(span[0]), end: toIso(span[1]) };
    const withdrawn = event.isCancelled || readCancellation(event.subject).isCancelled || isDeclined(event, owner);
    return { meeting: { ...namesOf(event), title, ...times, ...details }, withdrawn, isAway };
  });
  return {
    ...sortMeetings(found),
    covered: problems.leaveDoubt ? [] : [{ from: options.from.toISOString(), to: options.to.toISOString() }],
    problems: problems.list(),
  };
}
