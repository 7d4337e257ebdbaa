import type { NudgePlan } from '../../core/nudge/plan.js';
import { applyLanguage } from '../language.js';
import { session } from '../storage/areas.js';
import { setWakeUps } from './alarms.js';
import { calendarStatuses } from './calendars/sources.js';
import { saveForRestart } from './calendars/store.js';
import { Faults } from './faults.js';
import { noteNudged } from './learning/from-actions.js';
import { showBadge } from './nudges/badge.js';
import { warnIfUnseen } from './nudges/unseen-warning.js';
import { showMenuItem } from './nudges/context-menu.js';
import { showNudges } from './nudges/nudges.js';
import { currentSituation, saveCorrectedPause } from './nudges/situation.js';
import { buildOverview } from './overview.js';
import { DEFAULT_VOICE } from '../../core/extension/overview.js';
import { currentVoice } from './settings/companion-state.js';
import { currentPolicy } from './settings/policy.js';

/** The nudge comes first, from the least that it needs. Whatever fails after that is told, and stops nothing else. */
export async function publish(): Promise<NudgePlan> {
  const faults = new Faults();
  const situation = await currentSituation(faults);
  const { settings, meetings, now } = situation;
  await applyLanguage(settings.language);
  const voice = await faults.tryOr('companion-unreadable', () => currentVoice(settings, meetings, now), DEFAULT_VOICE);
  const plan = await showNudges(situation, voice, faults);
  await faults.tryOr('storage-unreadable', () => saveCorrectedPause(situation), undefined);
  await faults.tryOr('storage-unreadable', () => noteNudged(plan.nudge?.meeting, settings), undefined);

  const calendars = await calendarStatuses(settings, now, faults);
  const warning = await faults.tryOr('notification-failed', () => warnIfUnseen(situation, calendars), {});
  await faults.tryOr('badge-failed', () => showBadge(plan.badge, calendars, now), undefined);
  await showMenuItem().catch(console.warn);
  await faults.tryOr('times-not-saved', () => saveForRestart(settings, meetings, now), undefined);
  const { locked } = await currentPolicy();
  await setWakeUps(situation, { hasCalendars: calendars.length > 0, warnAt: warning.wakeAt, locked });

  const overview = await buildOverview({ ...situation, meetings: plan.meetings, calendars, voice }, faults);
  await session.set({ overview });
  return plan;
}
