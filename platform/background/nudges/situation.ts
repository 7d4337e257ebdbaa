// The least that a nudge needs: no database, and nothing that an opt-in keeps.
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { meetingsOf } from '../../../core/agenda/agenda.js';
import { EMPTY_AGENDA } from '../../../core/agenda/entry.js';
import { classify } from '../../../core/agenda/kinds/classify.js';
import { agendaOfMine, withCalendarsNoted } from '../../../core/agenda/page-calendars.js';
import { rememberedMeetings } from '../../../core/agenda/remembered.js';
import { withoutRemoved } from '../../../core/agenda/removals.js';
import { lastChance, startOf } from '../../../core/agenda/timing.js';
import { userZone } from '../../../core/calendar/zone.js';
import type { Situation } from '../../../core/nudge/candidates.js';
import { correctedPause, type Pause } from '../../../core/nudge/pause.js';
import type { Settings } from '../../../core/settings/settings.js';
import { HOUR } from '../../../core/time.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { currentCalendars } from '../calendars/store.js';
import { Faults } from '../faults.js';
import { currentLearned } from '../learning/teaching.js';
import { currentSettings } from '../settings/settings.js';

export type WorkerSituation = Situation & Pause & { settings: Settings };

/** Soonest first, with the rows that the advisor has removed. */
export async function allMeetings(settings: Settings, now: number, faults = new Faults()): Promise<AgendaMeeting[]> {
  const [practice, marks, { agenda, times }, pageCalendars] = await Promise.all([
    session.get('practice'),
    local.get('marks'),
    currentCalendars(),
    local.get('pageCalendars'),
  ]);
  const learned = await faults.tryOr('storage-unreadable', () => currentLearned(settings));
  const read = (): AgendaMeeting[] => {
    const mine = agendaOfMine(agenda, pageCalendars);
    return withCalendarsNoted(classify(meetingsOf(mine, now), settings, marks, learned), mine, pageCalendars);
  };
  const known = await faults.tryOr('agenda-unreadable', read, []);
  return [
    ...known,
    ...(settings.rememberTimes
      ? withCalendarsNoted(rememberedMeetings(times, known, now), EMPTY_AGENDA, pageCalendars)
      : []),
    ...(practice && now < lastChance(practice, false) && startOf(practice) - now < HOUR ? [practice] : []),
  ].sort((a, b) => startOf(a) - startOf(b));
}

export async function currentSituation(faults?: Faults): Promise<WorkerSituation> {
  const [settings, pausedAt, pausedUntil, removals, ledger] = await Promise.all([
    currentSettings(),
    local.get('pausedAt'),
    local.get('pausedUntil'),
    local.get('removals'),
    local.get('ledger'),
  ]);
  const now = Date.now();
  const meetings = withoutRemoved(await allMeetings(settings, now, faults), removals);
  return { meetings, settings, ledger, ...correctedPause({ pausedAt, pausedUntil }, now), now, timeZone: userZone() };
}
