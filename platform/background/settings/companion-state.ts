import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { backToBackToday } from '../../../core/agenda/timing.js';
import { toWall, userZone } from '../../../core/calendar/zone.js';
import { type CompanionSummary, summaryOf } from '../../../core/companion/summary.js';
import { type Voice, voiceOf } from '../../../core/companion/voice.js';
import { timeOfDayAt } from '../../../core/companion/warmth.js';
import { weekOf } from '../../../core/journal/periods.js';
import type { Settings } from '../../../core/settings/settings.js';
import { DAY } from '../../../core/time.js';
import { definitionInForce } from '../../storage/companion.js';
import { session } from '../../storage/session.js';
import { currentPolicy } from './policy.js';

/** Parsed once for each save or change of policy. A damaged definition gives its stand-in, and never an error. */
export async function currentCompanion(): Promise<CompanionSummary> {
  // Reading the policy is what brings a firm's definition into the database.
  await currentPolicy();
  const { revision, summary: kept } = await session.get('companion');
  if (kept) return kept;
  const { companionOrFallback } = await import('../../../core/companion/definition/fallback.js');
  const definition = await definitionInForce();
  const summary = summaryOf(companionOrFallback(definition).companion);
  const parsed = { revision, summary, isDefault: !definition };
  await session.update('companion', (latest) => (latest.revision === revision ? parsed : latest)).catch(console.warn);
  return summary;
}

const localDay = (instant: number): number => Math.floor(toWall(instant, userZone()) / DAY);

async function completedToday(now: number): Promise<Record<string, number>> {
  const completedAt = await session.get('completedAt');
  return Object.fromEntries(Object.entries(completedAt).filter(([, at]) => localDay(at) === localDay(now)));
}

/** False if the run was counted before: a page that got no reply sends its Report again. */
export async function countCompletedRun(id: string): Promise<boolean> {
  const now = Date.now();
  const today = await completedToday(now);
  if (id in today) return false;
  await session.set({ completedAt: { ...today, [id]: now } });
  return true;
}

/** The week's warm-ups from the journal or, without one, today's from memory. */
async function accomplishments({ journal }: Settings, now: number): Promise<number> {
  if (!journal) return Object.keys(await completedToday(now)).length;
  const { latestWeek } = await session.get('journal');
  return latestWeek?.week === weekOf(now, userZone()) ? latestWeek.completed : 0;
}

export async function currentVoice(settings: Settings, meetings: AgendaMeeting[], now: number): Promise<Voice> {
  return voiceOf(await currentCompanion(), {
    accomplishments: await accomplishments(settings, now),
    blockers: backToBackToday(meetings, now, userZone()),
    timeOfDay: timeOfDayAt(new Date(toWall(now, userZone())).getUTCHours()),
  });
}
