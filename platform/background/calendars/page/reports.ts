// The worker's side of the content script.
import { TRUST, union } from '../../../../core/agenda/entry.js';
import { daysRead } from '../../../../core/agenda/freshness.js';
import type { Outcome } from '../../../../core/agenda/outcomes.js';
import { onlyMine, withCalendarsSeen, withDescriptions } from '../../../../core/agenda/page-calendars.js';
import { userZone } from '../../../../core/calendar/zone.js';
import { pageIdOf, pageNameOf } from '../../../../core/extension/calendar-hosts.js';
import type { ContentCommands } from '../../../../core/extension/commands.js';
import { fingerprint } from '../../../../core/fingerprint.js';
import type { Tab } from '../../../messaging/serve.js';
import { local } from '../../../storage/local.js';
import { currentSettings } from '../../settings/settings.js';
import { change, type Handlers, task } from '../../work.js';
import { changesCalendars, recordOutcome, stateOf } from '../store.js';
import { mayReadPage } from './source.js';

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
      const known = await local.get('pageCalendars');
      const seen = withCalendarsSeen(known, id, reading);
      const outcome: Outcome = {
        reading: { ...onlyMine(reading, seen), settled },
        // The calendar's id goes to disk with the remembered times, so the account is hashed.
        from: { id: pageId, calendar: id + fingerprint(view.account), trust },
        days: daysRead(reading, userZone()),
        page: { zone: view.zone, tabId },
        descriptions: withDescriptions(reading, (await stateOf(id)).descriptions),
      };
      if (seen.length === known.length && !(await changesCalendars(id, outcome))) return;
      return change(async () => {
        if (!(await mayReadPage(url))) return;
        // The advisor may have answered meanwhile.
        await local.update('pageCalendars', (calendars) => withCalendarsSeen(calendars, id, reading));
        await recordOutcome(id, outcome);
        await local.update('pagesSeen', (names) => union(names, [name]));
        await local.update('pageHosts', (hosts) => ({ ...hosts, [name]: url.host }));
      });
    }),
};
