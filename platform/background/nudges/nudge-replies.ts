// What the advisor can say back to a nudge.
import { msg } from '@lit/localize';
import { browser } from 'wxt/browser';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { choiceOnJoining } from '../../../core/agenda/masking.js';
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import type { Situation } from '../../../core/nudge/candidates.js';
import type { Ledger } from '../../../core/nudge/ledger.js';
import { answer, snooze } from '../../../core/nudge/plan.js';
import { MINUTE, toIso } from '../../../core/time.js';
import { applyLanguage } from '../../language.js';
import { local } from '../../storage/local.js';
import { session } from '../../storage/session.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change, type Handlers } from '../work.js';
import { correctionCommands } from './corrections.js';
import { findNotified, notificationId } from './notifications.js';
import { currentSituation } from './situation.js';

const changeLedger = (alter: (situation: Situation) => Ledger): Change =>
  change(async () => local.set({ ledger: alter(await currentSituation()) }));

const practiceMeeting = (start: string): AgendaMeeting => ({
  id: `practice ${start}`,
  title: msg('Practice meeting (not on your calendar)'),
  start,
  end: start,
  series: [],
  calendars: [],
  kind: 'client',
  reason: 'title',
  practice: true,
});

export const nudgeCommands = {
  answerNudge: (meetingId) => changeLedger((situation) => answer(situation, meetingId)),
  snooze: (meetingId) => changeLedger((situation) => snooze(situation, meetingId)),
  pauseUntil: (pausedUntil) => change(() => local.set({ pausedAt: Date.now(), pausedUntil })),

  startPractice: () =>
    change(async () => {
      const { nudge, leadMinutes, language } = await currentSettings();
      if (!nudge) throw new FaultError({ code: 'nudges-off' });
      await applyLanguage(language);
      await session.set({ practice: practiceMeeting(toIso(Date.now() + leadMinutes * MINUTE)) });
    }),
} satisfies Partial<Handlers<Commands>>;

async function join(meeting: AgendaMeeting): Promise<undefined> {
  await session.update('maskChoice', (choice) => choiceOnJoining(meeting, choice, Date.now()));
  await browser.notifications.clear(notificationId(meeting));
  const url = meeting.joinUrl;
  // The browser may be behind another program, or running with no window.
  await browser.tabs.create({ url }).then(
    ({ windowId }) => browser.windows.update(windowId, { focused: true }),
    () => browser.windows.create({ url }),
  );
}

export async function pressNotificationButton(id: string, index: number): Promise<Change | undefined> {
  const { meeting, buttons = [] } = (await findNotified(id)) ?? {};
  const button = buttons[index];
  if (!meeting || !button) return;
  if (button === 'join') return join(meeting);
  if (button === 'snooze') return nudgeCommands.snooze(meeting.id);
  return correctionCommands.markMeeting({ meetingId: meeting.id, isClientMeeting: false });
}
