// What the advisor can say of the events on the agenda.
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { marksFor, withCorrection } from '../../../core/agenda/kinds/corrections.js';
import { answersOn, keyedHash, withAnswers, withoutUndone } from '../../../core/agenda/kinds/teach.js';
import { withRemoval } from '../../../core/agenda/removals.js';
import type { Commands, WeekAnswer } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { changeAnswers, currentTeaching, forgetTeaching, setTeaching } from '../learning/teaching.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Handlers } from '../work.js';
import { allMeetings } from './situation.js';

const currentMeetings = async (): Promise<AgendaMeeting[]> => allMeetings(await currentSettings(), Date.now());

async function findMeeting(meetingId: string): Promise<AgendaMeeting> {
  const meeting = (await currentMeetings()).find(({ id }) => id === meetingId);
  if (!meeting) throw new FaultError({ code: 'meeting-gone' });
  return meeting;
}

/** Those that are still on the calendar, with a title to learn from. */
async function answeredMeetings(answers: WeekAnswer[]): Promise<{ meeting: AgendaMeeting; isClient: boolean }[]> {
  const said = new Map(answers.map(({ meetingId, isClient }) => [meetingId, isClient]));
  return (await currentMeetings()).flatMap((meeting) => {
    const isClient = said.get(meeting.id);
    return isClient === undefined || meeting.remembered ? [] : { meeting, isClient };
  });
}

async function checkWeek(answers: WeekAnswer[]): Promise<void> {
  if (!(await currentSettings()).learnFromAnswers) throw new FaultError({ code: 'learning-off' });
  const [answered, teaching, before] = await Promise.all([
    answeredMeetings(answers),
    currentTeaching(),
    local.get('marks'),
  ]);
  const hash = keyedHash(teaching.key);
  const added = answered.flatMap(({ meeting, isClient }) =>
    answersOn([meeting], { source: 'checked', isClient }, hash),
  );
  await setTeaching({ ...teaching, answers: withAnswers(teaching.answers, added), weekCheckedAt: Date.now() });
  // Only a correction outranks a word list or an earlier correction, and tells apart two events that look alike.
  const marks = (await answeredMeetings(answers))
    .filter(({ meeting, isClient }) => (meeting.kind === 'client') !== isClient)
    .reduce(
      (sofar, { meeting, isClient }) => withCorrection(sofar, meeting, { isClientMeeting: isClient, scope: 'series' }),
      before,
    );
  await local.set({ marks });
  await session.update('learning', (all) => ({ ...all, beforeCheckedWeek: { teaching, marks: before } }));
}

const endUndoOfWeek = (): Promise<void> =>
  session.update('learning', (all) => ({ ...all, beforeCheckedWeek: undefined }));

export const correctionCommands = {
  markMeeting: ({ meetingId, isClientMeeting, scope = 'series' }) =>
    change(async () => {
      const meeting = await findMeeting(meetingId);
      if (meeting.remembered) throw new FaultError({ code: 'meeting-only-remembered' });
      const marks = withCorrection(await local.get('marks'), meeting, { isClientMeeting, scope });
      await local.set({ marks });
      // To undo the week would take this back too.
      await endUndoOfWeek();
      if (!(await currentSettings()).learnFromAnswers) return;
      await changeAnswers((answers, hash) => {
        const kept = withoutUndone(answers, marks, hash);
        if (isClientMeeting === null) return kept;
        const mark = hash(marksFor(meeting, { isClientMeeting, scope })[0] ?? '');
        return withAnswers(kept, answersOn([meeting], { source: 'corrected', isClient: isClientMeeting, mark }, hash));
      });
    }),

  checkWeek: (answers) => change(() => checkWeek(answers)),

  undoCheckedWeek: () =>
    change(async () => {
      const before = (await session.get('learning')).beforeCheckedWeek;
      if (!before) return;
      await setTeaching(before.teaching);
      await local.set({ marks: before.marks });
      await endUndoOfWeek();
    }),

  putOffWeekCheck: () => change(async () => setTeaching({ ...(await currentTeaching()), weekCheckedAt: Date.now() })),

  forgetTeaching: () =>
    change(async () => {
      await local.set({ marks: [] });
      await forgetTeaching();
    }),

  removeMeeting: ({ meetingId, removed }) =>
    change(async () => {
      const meeting = await findMeeting(meetingId);
      await local.update('removals', (removals) => withRemoval(removals, meeting, removed, Date.now()));
    }),
} satisfies Partial<Handlers<Commands>>;
