import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { CalendarStatus } from '../../../../core/agenda/calendar-state.js';
import { timeAgo } from '../time-phrases.js';
import type { ZoneUsed } from '../../../../core/calendar/types.js';
import { userZone } from '../../../../core/calendar/zone.js';
import { HOUR, MINUTE } from '../../../../core/time.js';
import { warning } from '../screen.js';
import { describeFailure, describeProblem } from './failure-sentences.js';

/** An imported invitation is often named after its meeting, so a file's name can be withheld. */
export function calendarName({ kind, name }: CalendarStatus, showsFileNames: boolean): string {
  if (kind === 'file') return (showsFileNames && name) || msg('A calendar file');
  return name || msg('A calendar address');
}

export function lastRead({ kind, readAt, importedAt, failure }: CalendarStatus, now: number): string {
  if (importedAt !== undefined) return msg(str`imported ${timeAgo(importedAt, now)}`);
  // A reading that changes nothing is not always noted, so the minutes are not known.
  if (readAt !== undefined)
    return now - readAt >= MINUTE && now - readAt < HOUR
      ? msg('read in the last hour')
      : msg(str`read ${timeAgo(readAt, now)}`);
  if (kind === 'page') return msg('not read since the browser or the extension restarted. Open it once to be nudged.');
  return failure ? msg('not read yet') : msg('reading…');
}

/** Only what was assumed is worth a line: a zone that the page names needs no comment. */
export function zoneAssumption(used: ZoneUsed | undefined): string | undefined {
  if (!used || used.basis === 'page') return undefined;
  const zone = used.zone.replaceAll('_', ' ');
  if (used.basis === 'offset') return msg(str`Its clock differs from yours, so times are read as UTC${zone}.`);
  return used.zone === userZone()
    ? msg(str`Times are read as ${zone}, your zone.`)
    : msg(str`Times are read as ${zone}.`);
}

/** What is wrong with a calendar that does not yet need the advisor's attention. */
export function calendarTroubles({ failure, readAt, problems }: CalendarStatus): TemplateResult {
  const next =
    readAt === undefined
      ? msg('It will be tried again.')
      : msg('It will be tried again. Its last good agenda is kept.');
  return html`${warning(failure && `${describeFailure(failure)} ${next}`)} ${problems.map(describeProblem).map(warning)}`;
}

/** Which calendar was read and when, and whatever went wrong with it. */
export const calendarStatus = (calendar: CalendarStatus, now: number): TemplateResult =>
  html`<p class="quiet"><bdi>${calendar.name}</bdi> · ${lastRead(calendar, now)}</p>
    ${calendarTroubles(calendar)}`;
