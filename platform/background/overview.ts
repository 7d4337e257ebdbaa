import { countCorrections } from '../../core/agenda/kinds/corrections.js';
import { NOTHING_LEARNED, type Overview } from '../../core/extension/overview.js';
import { storageFaults } from '../storage/checks.js';
import { local } from '../storage/local.js';
import { session } from '../storage/session.js';
import { accountSetup } from './calendars/account/access.js';
import type { Faults } from './faults.js';
import { currentOffer, pinnedIntentions } from './habit/habit.js';
import { accessToAsk } from './hosts.js';
import { learningStatus } from './learning/teaching.js';
import { modelStatus } from './model/model-state.js';
import { currentPolicy, isAwaited } from './settings/policy.js';
import { currentSites } from './settings/settings.js';
import { usageStatus } from './usage/usage.js';

const loadNames = (): Promise<typeof import('../../core/journal/names.js')> => import('../../core/journal/names.js');

async function withNames(pinned: string[], meetings: Overview['meetings']): Promise<string[]> {
  const { holdsName, nameWords } = await loadNames();
  const names = nameWords(meetings);
  return pinned.filter((each) => holdsName(each, names));
}

export async function buildOverview(
  day: Pick<Overview, 'settings' | 'meetings' | 'calendars' | 'pausedUntil' | 'intentions' | 'voice'>,
  faults: Faults,
): Promise<Overview> {
  const { settings, meetings, calendars, pausedUntil, intentions, voice } = day;
  const policy = await currentPolicy();
  const { locked, problems, calendarSites, locksCompanion } = policy;
  const journal = await session.get('journal');
  const pinned = await faults.tryOr('storage-unreadable', pinnedIntentions, []);
  return {
    ...(isAwaited(policy) && { provisional: true }),
    settings,
    policy: { locked, problems, calendarSites, locksCompanion },
    meetings,
    calendars,
    sites: await currentSites(),
    ...(await faults.tryOr('permissions-unreadable', accessToAsk, { hostsToAllow: [], dataToAllow: [] })),
    pausedUntil,
    corrections: countCorrections(await local.get('marks'), meetings),
    learning: await faults.tryOr('storage-unreadable', learningStatus, NOTHING_LEARNED),
    offer: await currentOffer(settings, locked),
    intentions,
    pinnedIntentions: pinned,
    pinnedWithNames: pinned.length > 0 ? await withNames(pinned, meetings) : [],
    recentIntentions: settings.answerHistory
      ? (await loadNames()).hintsForAnyone(journal.recentIntentions, meetings)
      : [],
    journalFault: (await session.get('runs')).find(({ fault }) => fault)?.fault,
    journalRevision: journal.revision,
    voice,
    companionRevision: (await session.get('companion')).revision,
    accountSetup: accountSetup(settings),
    model: await faults.tryOr('model-unreadable', () => modelStatus(settings)),
    usage: await faults.tryOr('usage-unreadable', () => usageStatus(settings)),
    faults: [...(await storageFaults()), ...faults.found],
  };
}
