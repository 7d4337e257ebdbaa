// Learns from what the advisor does: finishing a warm-up, and letting a nudge stand.
import { meetingsOf } from '../../../core/agenda/agenda.js';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { answersOn, withAnswers } from '../../../core/agenda/kinds/teach.js';
import { endOf } from '../../../core/agenda/timing.js';
import type { Settings } from '../../../core/settings/settings.js';
import { session } from '../../storage/areas.js';
import { currentCalendars } from '../calendars/store.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change, type Task, task } from '../work.js';
import { changeAnswers } from './teaching.js';

export async function learnFromWarmUp(meetingId: string | undefined, settings: Settings): Promise<void> {
  if (!meetingId || !settings.learnFromAnswers) return;
  const { agenda } = await currentCalendars(settings);
  const meetings = meetingsOf(agenda, Date.now()).filter(({ id }) => id === meetingId);
  if (meetings.length === 0) return;
  await changeAnswers((answers, hash) =>
    withAnswers(answers, answersOn(meetings, { source: 'warmed-up', isClient: true }, hash)),
  );
}

/** It teaches nothing until it is over, since the advisor may yet correct it. */
export async function noteNudged(meeting: AgendaMeeting | undefined, { learnFromAnswers }: Settings): Promise<void> {
  if (!learnFromAnswers || !meeting || meeting.practice || meeting.remembered) return;
  const { nudgedMeetings } = await session.get('nudgedMeetings');
  await session.set({ nudgedMeetings: [...nudgedMeetings.filter(({ id }) => id !== meeting.id), meeting] });
}

const isOver = (meeting: AgendaMeeting): boolean => endOf(meeting) <= Date.now();

/** A correction of the same event outranks this answer, whichever comes first. */
const learnFromNudges = (): Change =>
  change(async () => {
    const [{ nudgedMeetings }, { learnFromAnswers }] = await Promise.all([
      session.get('nudgedMeetings'),
      currentSettings(),
    ]);
    const over = nudgedMeetings.filter(isOver);
    await session.set({ nudgedMeetings: nudgedMeetings.filter((meeting) => !over.includes(meeting)) });
    if (!learnFromAnswers) return;
    await changeAnswers((answers, hash) =>
      withAnswers(answers, answersOn(over, { source: 'nudged', isClient: true }, hash)),
    );
  });

/** It is worth no wake of its own, so it waits for the first change after the meeting. */
export async function learningTasks(): Promise<Task[]> {
  const { nudgedMeetings } = await session.get('nudgedMeetings');
  return nudgedMeetings.some(isOver) ? [task('learn from nudges', learnFromNudges)] : [];
}
