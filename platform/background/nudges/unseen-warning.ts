import { browser } from 'wxt/browser';
import { type CalendarStatus, noneIsFresh } from '../../../core/agenda/calendar-state.js';
import { planWarning } from '../../../core/nudge/unseen-calendars.js';
import type { Situation } from '../../../core/nudge/candidates.js';
import { unseenWarning } from '../../../core/nudge/notification-text.js';
import { isSameData } from '../../../core/same-data.js';
import { session } from '../../storage/areas.js';
import { bookkeeping } from '../../storage/bookkeeping.js';
import { notify } from './notifications.js';

export const UNSEEN_WARNING_ID = 'calendar-unseen';

/** Says when to do this again. */
export async function warnIfUnseen(situation: Situation, calendars: CalendarStatus[]): Promise<{ wakeAt?: number }> {
  const [{ unseenSince }, checkedDays] = await Promise.all([
    session.get('unseenSince'),
    bookkeeping.get('checkedDays'),
  ]);
  const before = { unseenSince: unseenSince ?? undefined, checkedDays };
  const { warns, wakeAt, state } = planWarning({ ...situation, isUnseen: noneIsFresh(calendars), state: before });

  if (warns) await notify(UNSEEN_WARNING_ID, unseenWarning());
  if (state.unseenSince === undefined && unseenSince !== null) await browser.notifications.clear(UNSEEN_WARNING_ID);
  if (!isSameData(state.checkedDays, checkedDays)) await bookkeeping.set({ checkedDays: state.checkedDays });
  if (state.unseenSince !== before.unseenSince) await session.set({ unseenSince: state.unseenSince ?? null });
  return { wakeAt: calendars.length > 0 ? wakeAt : undefined };
}
