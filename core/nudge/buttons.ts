import type { AgendaMeeting } from '../agenda/agenda-meeting.js';
import { startOf } from '../agenda/timing.js';
import { joinService } from '../calendar/join-link.js';
import { canSnooze } from './plan.js';

export type NudgeButton = 'snooze' | 'not-a-client' | 'join';

export interface Notified {
  meeting: AgendaMeeting;
  /** In the order in which they are shown. */
  buttons: NudgeButton[];
}

/** A notification has room for two. One that several meetings share can speak for none of them alone. */
export function buttonsFor(meeting: AgendaMeeting, meetings: AgendaMeeting[], now: number): NudgeButton[] {
  const snooze: NudgeButton[] = canSnooze(meeting, now) ? ['snooze'] : [];
  if (meetings.filter(({ kind, start }) => kind === 'client' && start === meeting.start).length > 1) return snooze;
  if (startOf(meeting) <= now && meeting.joinUrl && joinService(meeting.joinUrl)) return [...snooze, 'join'];
  return meeting.unsure && snooze.length > 0 ? [...snooze, 'not-a-client'] : snooze;
}
