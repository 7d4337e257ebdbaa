// The small window that shows a nudge to an advisor whose computer holds notifications back.
import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { eventsOn } from '../agenda/masking.js';
import { startOf } from '../agenda/timing.js';
import type { Situation } from './candidates.js';
import type { NotificationText } from './notification-text.js';
import type { NudgePlan } from './plan.js';

export interface WindowNudge {
  meeting: AgendaMeeting;
  /** It names no meeting and no client. */
  text: NotificationText;
}

type WindowSituation = Pick<Situation, 'meetings' | 'now'> & { settings: { nudgeWindow: boolean } };

/** It covers part of the screen, so it keeps away from any meeting that may be under way, its own included. */
function mayShow(meeting: AgendaMeeting, { meetings, settings, now }: WindowSituation): boolean {
  const others = eventsOn(meetings, now, meeting.id).filter(({ start }) => start !== meeting.start);
  return settings.nudgeWindow && now < startOf(meeting) && (Boolean(meeting.practice) || others.length === 0);
}

export const opensWindow = ({ nudge }: NudgePlan, situation: WindowSituation, isLocked: boolean): boolean =>
  nudge !== undefined && !isLocked && mayShow(nudge.meeting, situation);

export const keepsWindow = ({ meeting }: WindowNudge, plan: NudgePlan, situation: WindowSituation): boolean =>
  plan.notificationsToKeep.some((kept) => kept.start === meeting.start && mayShow(kept, situation));
