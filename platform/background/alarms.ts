import { browser } from 'wxt/browser';
import { startOf } from '../../core/agenda/timing.js';
import { daysKept } from '../../core/journal/retention.js';
import type { Situation } from '../../core/nudge/candidates.js';
import type { SettingName, Settings } from '../../core/settings/settings.js';
import { HOUR, MINUTE } from '../../core/time.js';
import { session } from '../storage/session.js';

const PERIOD_IN_MINUTES = { heartbeat: 1, upkeep: 45 };
const HEARTBEAT_WITHIN = 2 * HOUR;

export async function setAlarm(name: string, when: number | undefined): Promise<void> {
  if (when === undefined) await browser.alarms.clear(name);
  else await browser.alarms.create(name, { when });
}

async function setRepeating(name: keyof typeof PERIOD_IN_MINUTES, needed: boolean): Promise<void> {
  const periodInMinutes = PERIOD_IN_MINUTES[name];
  const existing = await browser.alarms.get(name);
  // One that was set by a clock that ran ahead would be silent until the true time caught up.
  const isOnTime = existing && existing.scheduledTime <= Date.now() + periodInMinutes * MINUTE;
  if (!needed) await browser.alarms.clear(name);
  else if (!isOnTime) await browser.alarms.create(name, { periodInMinutes });
}

/**
 * An alarm can be late by as long as the laptop slept, or its clock was moved. Near a client meeting a heartbeat bounds
 * that. At rest there is only the slow upkeep, and the browser says when the advisor comes back.
 */
export async function setWakeUps(
  { meetings, now, settings }: Situation & { settings: Settings },
  { hasCalendars, warnAt, locked }: { hasCalendars: boolean; warnAt?: number; locked: SettingName[] },
): Promise<void> {
  const isSoon = (start: number): boolean => now < start && start - now <= HEARTBEAT_WITHIN;
  const isNudgeNear = settings.nudge && meetings.some((each) => each.kind === 'client' && isSoon(startOf(each)));
  // A worker that was stopped cannot see a page close, and the upkeep wakes it to look.
  const hasOpenPage = (await session.get('runs')).length > 0;
  await Promise.all([
    setRepeating('heartbeat', isNudgeNear),
    setRepeating('upkeep', hasCalendars || hasOpenPage || daysKept(settings, locked) > 0),
    setAlarm('unseen-warning', warnAt),
  ]);
}
