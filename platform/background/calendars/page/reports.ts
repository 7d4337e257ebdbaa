// The worker's side of the content script.
import { TRUST } from '../../../../core/agenda/entry.js';
import { daysRead } from '../../../../core/agenda/freshness.js';
import type { Outcome } from '../../../../core/agenda/outcomes.js';
import { userZone } from '../../../../core/calendar/zone.js';
import { pageIdOf, pageNameOf } from '../../../../core/extension/calendar-hosts.js';
import type { ContentCommands } from '../../../../core/extension/commands.js';
import { fingerprint } from '../../../../core/fingerprint.js';
import type { Tab } from '../../../messaging/serve.js';
import { bookkeeping } from '../../../storage/bookkeeping.js';
import { currentSettings } from '../../settings/settings.js';
import { change, type Handlers, task } from '../../work.js';
import { changesCalendars, recordOutcome } from '../store.js';
import { keepOwnCalendars } from './choices.js';
import { mayReadPage } from './source.js';

async function notePage(name: string, { host }: URL): Promise<void> {
  const [pagesSeen, pageHosts] = await Promise.all([bookkeeping.get('pagesSeen'), bookkeeping.get('pageHosts')]);
  if (pagesSeen.includes(name) && pageHosts[name] === host) return;
  await bookkeeping.set({ pagesSeen: [...new Set([...pagesSeen, name])], pageHosts: { ...pageHosts, [name]: host } });
}

export const contentCommands: Handlers<ContentCommands, [from: Tab]> = {
  pageRules: async ({ url }) => ({
    read: await mayReadPage(url),
    calendarTimeZone: (await currentSettings()).calendarTimeZone,
  }),

  // Reports take turns, so that each is compared with the one before it.
  reportPage: ({ url, id: tabId }, { pageId, visible, settled, reading }) =>
    task('page report', async () => {
      const { view } = reading;
      if (!view || !(await mayReadPage(url))) return;
      const name = pageNameOf(url);
      const id = pageIdOf(name);
      const trust = visible ? TRUST.visibleTab : TRUST.backgroundTab;
      const { mine, saveCalendarsSeen } = await keepOwnCalendars(id, reading);
      const outcome: Outcome = {
        reading: { ...mine, settled },
        // The calendar's id goes to disk with the remembered times, so the account is hashed.
        from: { id: pageId, calendar: id + fingerprint(view.account), trust },
        days: daysRead(reading, userZone()),
        page: { zone: view.zone, tabId },
      };
      if (!saveCalendarsSeen && !(await changesCalendars(id, outcome))) return;
      return change(async () => {
        if (!(await mayReadPage(url))) return;
        await saveCalendarsSeen?.();
        await recordOutcome(id, outcome);
        await notePage(name, url);
      });
    }),
};
