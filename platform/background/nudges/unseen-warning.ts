import { browser } from 'wxt/browser';
import { type CalendarStatus, noneIsFresh } from '../../../core/agenda/calendar-state.js';
import type { Situation } from '../../../core/nudge/candidates.js';
import { unseenWarning } from '../../../core/nudge/notification-text.js';
import { planWarning } from '../../../core/nudge/unseen-calendars.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { currentPolicy } from '../settings/policy.js';
import { notify } from './notifications.js';

export const UNSEEN_WARNING_ID = 'calendar-unseen';

/** Says when to do this again. */
export async function warnIfUnseen(situation: Situation, calendars: CalendarStatus[]): Promise<number | undefined> {
  // No calendar is listed yet, which must not pass for the day's check.
  if ((await currentPolicy()).isUnknown) return undefined;
  const [unseenSince, checkedDays] = await Promise.all([session.get('unseenSince'), local.get('checkedDays')]);
  const before = { unseenSince: unseenSince ?? undefined, checkedDays };
  const { warns, wakeAt, state } = planWarning({ ...situation, isUnseen: noneIsFresh(calendars), state: before });

  if (warns) await notify(UNSEEN_WARNING_ID, unseenWarning());
  if (state.unseenSince === undefined && unseenSince !== null) await browser.notifications.clear(UNSEEN_WARNING_ID);
  await local.set({ checkedDays: state.checkedDays });
  await session.set({ unseenSince: state.unseenSince ?? null });
  return calendars.length > 0 ? wakeAt : undefined;
}
