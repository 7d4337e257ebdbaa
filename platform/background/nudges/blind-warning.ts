import { browser } from 'wxt/browser';
import { type CalendarStatus, noneIsFresh } from '../../../core/agenda/calendar-state.js';
import { planWarning } from '../../../core/nudge/blind.js';
import type { Situation } from '../../../core/nudge/candidates.js';
import { blindWarning } from '../../../core/nudge/notification-text.js';
import { isSameData } from '../../../core/same-data.js';
import { session } from '../../storage/areas.js';
import { bookkeeping } from '../../storage/bookkeeping.js';
import { notify } from './notifications.js';

export const BLIND_WARNING_ID = 'calendar-unseen';

/** Says when to do this again. */
export async function warnIfBlind(situation: Situation, calendars: CalendarStatus[]): Promise<{ wakeAt?: number }> {
  const [{ blindSince }, checkedDays] = await Promise.all([session.get('blindSince'), bookkeeping.get('checkedDays')]);
  const before = { blindSince: blindSince ?? undefined, checkedDays };
  const { warns, wakeAt, watch } = planWarning({ ...situation, isBlind: noneIsFresh(calendars), watch: before });

  if (warns) await notify(BLIND_WARNING_ID, blindWarning());
  if (watch.blindSince === undefined && blindSince !== null) await browser.notifications.clear(BLIND_WARNING_ID);
  if (!isSameData(watch.checkedDays, checkedDays)) await bookkeeping.set({ checkedDays: watch.checkedDays });
  if (watch.blindSince !== before.blindSince) await session.set({ blindSince: watch.blindSince ?? null });
  return { wakeAt: calendars.length > 0 ? wakeAt : undefined };
}
