import { DEFAULT_VOICE } from '../../core/extension/overview.js';
import { type NudgePlan, planNudges } from '../../core/nudge/plan.js';
import { applyLanguage } from '../language.js';
import { checkLocal } from '../storage/checks.js';
import { local } from '../storage/local.js';
import { session } from '../storage/session.js';
import { setWakeUps } from './alarms.js';
import { calendarStatuses } from './calendars/sources.js';
import { saveForRestart } from './calendars/store.js';
import { Faults } from './faults.js';
import { expireIntentions } from './habit/habit.js';
import { noteNudged } from './learning/from-actions.js';
import { showBadge } from './nudges/badge.js';
import { showNudges } from './nudges/notifications.js';
import { currentSituation } from './nudges/situation.js';
import { warnIfUnseen } from './nudges/unseen-warning.js';
import { buildOverview } from './overview.js';
import { currentVoice } from './settings/companion-state.js';
import { currentPolicy } from './settings/policy.js';

/** The nudge comes first, from the least that it needs. Whatever fails after that is told, and stops nothing else. */
export async function publish(): Promise<NudgePlan> {
  const faults = new Faults();
  const situation = await currentSituation(faults);
  const { settings, meetings, pausedAt, pausedUntil, now } = situation;
  await applyLanguage(settings.language);
  const voice = await faults.tryOr('companion-unreadable', () => currentVoice(settings, meetings, now), DEFAULT_VOICE);
  const plan = await showNudges(planNudges(situation), situation, voice, faults);
  // A pause that had to be corrected would otherwise begin afresh at every plan.
  await faults.tryOr('storage-unreadable', () => local.set({ pausedAt, pausedUntil }));
  await faults.tryOr('storage-unreadable', () => noteNudged(plan.nudge?.meeting, settings));

  const calendars = await calendarStatuses(now, faults);
  const warnAt = await faults.tryOr('notification-failed', () => warnIfUnseen(situation, calendars));
  await faults.tryOr('badge-failed', () => showBadge(plan.badge, calendars, now));
  await faults.tryOr('times-not-saved', () => saveForRestart(settings, meetings, now));
  await faults.tryOr('storage-unreadable', checkLocal);
  const intentions = await expireIntentions(settings);
  const { locked } = await currentPolicy();
  await setWakeUps(situation, { hasCalendars: calendars.length > 0, warnAt, locked });

  const overview = await buildOverview({ ...situation, meetings: plan.meetings, calendars, intentions, voice }, faults);
  await session.set({ overview });
  return plan;
}
