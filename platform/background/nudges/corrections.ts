// What the advisor can say of a row on the agenda.
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { withCorrection } from '../../../core/agenda/kinds/corrections.js';
import { withRemoval } from '../../../core/agenda/removals.js';
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import { local } from '../../storage/areas.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Handlers } from '../work.js';
import { allMeetings } from './situation.js';

async function findMeeting(meetingId: string): Promise<AgendaMeeting> {
  const meeting = (await allMeetings(await currentSettings(), Date.now())).find(({ id }) => id === meetingId);
  if (!meeting) throw new FaultError({ code: 'meeting-gone' });
  return meeting;
}

export const correctionCommands = {
  markMeeting: ({ meetingId, isClientMeeting, scope = 'series' }) =>
    change(async () => {
      const [meeting, { marks }] = await Promise.all([findMeeting(meetingId), local.get('marks')]);
      if (meeting.remembered) throw new FaultError({ code: 'meeting-only-remembered' });
      await local.set({ marks: withCorrection(marks, meeting, { isClientMeeting, scope }) });
    }),

  clearMarks: () => change(() => local.set({ marks: [] })),

  removeMeeting: ({ meetingId, removed }) =>
    change(async () => {
      const [meeting, { removals }] = await Promise.all([findMeeting(meetingId), local.get('removals')]);
      await local.set({ removals: withRemoval(removals, meeting, removed, Date.now()) });
    }),
} satisfies Partial<Handlers<Commands>>;
