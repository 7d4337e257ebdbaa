import { shortHash } from '../../fingerprint.js';
import { isGarbled } from '../../text-file.js';
import type { IcsOptions, Reading } from '../types.js';
import type { Component } from './text/component.js';
import { decodeCalendarFile } from './text/decode.js';
import { assertOptions, assertWithinLimit } from './refusal.js';
import type { Calendar, CalendarEvent } from './event.js';
import { farFrom } from './recurrence/far-events.js';
import { toMeetings } from './meetings.js';
import { parseCalendars } from './text/parse.js';
import { Problems } from './problems.js';
import { changedAt } from './revisions.js';
import type { Scope } from './recurrence/recurrence.js';
import { type Occurrence, occurrencesOf } from './recurrence/series.js';
import { assertCalendar } from './text/sniff.js';
import { ownersOf } from './invitation.js';
import { Stepper } from './recurrence/stepper.js';
import { UnusableZone } from './zones/vtimezone.js';
import { Zones } from './zones/zones.js';
import { groupBy } from '../../group-by.js';

// iCalendar's years have four digits.
const EARLIEST = Date.parse('0001-01-01T00:00Z');
const LATEST = Date.parse('9999-12-28T00:00Z');

function textsOf(input: string | Uint8Array | ArrayBuffer): string[] {
  if (ArrayBuffer.isView(input)) return decodeCalendarFile(input);
  if (input instanceof ArrayBuffer) return decodeCalendarFile(new Uint8Array(input));
  if (typeof input !== 'string') throw new TypeError('readIcs: the calendar must be a string or bytes.');
  assertWithinLimit(input.length);
  assertCalendar(input);
  return [input];
}

/** An event with no UID is a group of its own. */
function groupByUid(calendars: Component[], options: IcsOptions, stepper: Stepper): CalendarEvent[][] {
  const events = calendars.flatMap((component) => {
    const calendar: Calendar = {
      zones: new Zones(component, options.timeZone, options.from.getUTCFullYear(), stepper),
      id: shortHash(component.text('X-WR-RELCALID') || component.text('X-WR-CALNAME')),
      ...ownersOf(component, options.ownerEmail),
      cancels: component.keyword('METHOD') === 'CANCEL',
    };
    return component.children.filter(({ kind }) => kind === 'VEVENT').map((source) => ({ source, calendar }));
  });
  return [...groupBy(events, ({ source }) => [source.text('UID').trim() || source]).values()];
}

function readGroup(events: CalendarEvent[], scope: Scope): Occurrence[] {
  try {
    return occurrencesOf(events, scope);
  } catch (error) {
    if (!(error instanceof UnusableZone)) throw error;
    scope.problems.add('bad-start', events);
    return [];
  }
}

/**
 * The meetings that start in `[from, to)`, from iCalendar text or the bytes of an .ics file or a zip of them.
 * A bad event becomes a problem. Input that is no calendar, or is over 50 MB, throws an error that says so.
 */
export function readIcs(input: string | Uint8Array | ArrayBuffer, options: IcsOptions): Reading {
  assertOptions('readIcs', options);
  const { from, to } = options;
  const problems = new Problems();
  const stepper = new Stepper();
  const range = { from: Math.max(from.getTime(), EARLIEST), to: Math.min(to.getTime() - 1, LATEST) };
  const scope = { window: range, stepper, problems };

  const texts = textsOf(input);
  if (texts.some(isGarbled)) problems.add('bad-encoding');
  const calendars = texts.flatMap((text) => parseCalendars(text, problems));
  const isFar = farFrom(range);
  const occurrences = groupByUid(calendars, options, stepper)
    .filter((events) => !events.every(isFar))
    .flatMap((events) => readGroup(events, scope));
  const latestChange = [...new Set(occurrences.map(({ event }) => event))].reduce(
    (latest, event) => Math.max(latest, changedAt(event)),
    0,
  );
  return {
    ...toMeetings(occurrences),
    ...(latestChange > 0 && { changedAt: latestChange }),
    covered: problems.leaveDoubt ? [] : [{ from: from.toISOString(), to: to.toISOString() }],
    problems: problems.list(),
  };
}
