// Learns from what the advisor does: finishing a warm-up, and letting a nudge stand.
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { meetingsOf } from '../../../core/agenda/agenda.js';
import type { KnownMeeting } from '../../../core/agenda/entry.js';
import { answersOn, withAnswers } from '../../../core/agenda/kinds/teach.js';
import { endOf } from '../../../core/agenda/timing.js';
import type { Settings } from '../../../core/settings/settings.js';
import { session } from '../../storage/session.js';
import { currentCalendars } from '../calendars/store.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change, type Task, task } from '../work.js';
import { changeAnswers } from './teaching.js';

const learnAsClients = (meetings: KnownMeeting[], source: 'warmed-up' | 'nudged'): Promise<void> =>
  changeAnswers((answers, hash) => withAnswers(answers, answersOn(meetings, { source, isClient: true }, hash)));

export async function learnFromWarmUp(meetingId: string | undefined, settings: Settings): Promise<void> {
  if (!meetingId || !settings.learnFromAnswers) return;
  const meetings = meetingsOf((await currentCalendars()).agenda, Date.now()).filter(({ id }) => id === meetingId);
  if (meetings.length > 0) await learnAsClients(meetings, 'warmed-up');
}

/** It teaches nothing until it is over, since the advisor may yet correct it. */
export async function noteNudged(meeting: AgendaMeeting | undefined, { learnFromAnswers }: Settings): Promise<void> {
  if (!learnFromAnswers || !meeting || meeting.practice || meeting.remembered) return;
  await session.update('learning', (all) => ({
    ...all,
    nudged: [...all.nudged.filter(({ id }) => id !== meeting.id), meeting],
  }));
}

const isOver = (meeting: AgendaMeeting): boolean => endOf(meeting) <= Date.now();

/** A correction of the same event outranks this answer, whichever comes first. */
const learnFromNudges = (): Change =>
  change(async () => {
    const learning = await session.get('learning');
    const over = learning.nudged.filter(isOver);
    await session.set({ learning: { ...learning, nudged: learning.nudged.filter((each) => !over.includes(each)) } });
    if ((await currentSettings()).learnFromAnswers) await learnAsClients(over, 'nudged');
  });

/** It is worth no wake of its own, so it waits for the first change after the meeting. */
export async function learningTasks(): Promise<Task[]> {
  const { nudged } = await session.get('learning');
  return nudged.some(isOver) ? [task('learn from nudges', learnFromNudges)] : [];
}
