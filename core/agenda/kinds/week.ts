// What "Check my week" lists, and when it is offered.
import { DAY } from '../../time.js';
import type { AgendaMeeting } from '../agenda-meeting.js';
import { endOf, startOf } from '../timing.js';
import type { Reason } from './kind.js';

/** An event and its repeats, soonest first. */
export type WeekRow = [AgendaMeeting, ...AgendaMeeting[]];

export type Week = Record<'unsure' | 'clients' | 'others', WeekRow[]>;

const WEEK = 7 * DAY;
const SEVERAL = 3;
/** Their titles say nothing, or nothing that would count. */
const UNTEACHABLE: Reason[] = ['busy', 'free', 'long', 'following', 'remembered'];

const groupOf = ({ kind, unsure }: AgendaMeeting): keyof Week =>
  unsure ? 'unsure' : kind === 'client' ? 'clients' : 'others';

export function weekToCheck(meetings: AgendaMeeting[], now: number): Week {
  const week: Week = { unsure: [], clients: [], others: [] };
  const rows = new Map<string, WeekRow>();
  for (const meeting of meetings) {
    const { title, reason, practice, invitation } = meeting;
    if (practice || !title || UNTEACHABLE.includes(reason) || endOf(meeting) <= now || startOf(meeting) >= now + WEEK)
      continue;
    const name = `${groupOf(meeting)} ${invitation?.invited} ${title.trim().toLowerCase()}`;
    const row = rows.get(name);
    if (row) row.push(meeting);
    else {
      const first: WeekRow = [meeting];
      rows.set(name, first);
      week[groupOf(meeting)].push(first);
    }
  }
  return week;
}

/** After the first reading, and then at most weekly. `answeredAt` is when it was last saved or put off, or 0. */
export function offersCheck({ unsure, clients, others }: Week, answeredAt: number, now: number): boolean {
  if (answeredAt === 0) return unsure.length + clients.length + others.length >= SEVERAL;
  return unsure.length >= SEVERAL && Math.abs(now - answeredAt) >= WEEK;
}
