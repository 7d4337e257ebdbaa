import { countCorrections } from '../../core/agenda/kinds/corrections.js';
import { NOTHING_LEARNED, type Overview } from '../../core/extension/overview.js';
import { local, session } from '../storage/areas.js';
import { storageFaults } from '../storage/losses.js';
import { pinnedIntentions } from '../storage/pinned-intentions.js';
import { accountSetup } from './calendars/account/setup.js';
import type { Faults } from './faults.js';
import { currentIntentions, currentOffer } from './habit/habit-state.js';
import { learningStatus } from './learning/teaching.js';
import { modelStatus } from './model/model-state.js';
import { accessToAsk } from './hosts.js';
import { currentPolicy, isAwaited } from './settings/policy.js';
import { currentSites } from './settings/settings.js';
import { usageStatus } from './usage/usage-state.js';

const loadNames = (): Promise<typeof import('../../core/journal/names.js')> => import('../../core/journal/names.js');

async function pinnedState(
  { meetings }: Day,
  faults: Faults,
): Promise<Pick<Overview, 'pinnedIntentions' | 'pinnedWithNames'>> {
  const pinned = await faults.tryOr('pinned-intentions-unreadable', pinnedIntentions, []);
  if (pinned.length === 0) return { pinnedIntentions: [], pinnedWithNames: [] };
  const { holdsName, nameWords } = await loadNames();
  const names = nameWords(meetings);
  return { pinnedIntentions: pinned, pinnedWithNames: pinned.filter((each) => holdsName(each, names)) };
}

async function journalState({
  settings: { answerHistory },
  meetings,
}: Day): Promise<Pick<Overview, 'recentIntentions' | 'journalFault' | 'journalRevision'>> {
  const { journalFault, journal } = await session.get('journalFault', 'journal');
  return {
    recentIntentions: answerHistory ? (await loadNames()).hintsForAnyone(journal.recentIntentions, meetings) : [],
    journalFault: journalFault ?? undefined,
    journalRevision: journal.revision,
  };
}

type Day = Pick<Overview, 'settings' | 'meetings' | 'calendars' | 'pausedUntil' | 'voice'>;

export async function buildOverview(day: Day, faults: Faults): Promise<Overview> {
  const { settings, meetings, calendars, pausedUntil, voice } = day;
  const policy = await currentPolicy();
  const { locked, problems, calendarSites, locksCompanion } = policy;
  const troubles = await faults.tryOr('storage-unreadable', storageFaults, []);
  return {
    ...(isAwaited(policy) && { provisional: true }),
    settings,
    policy: { locked, problems, calendarSites, locksCompanion },
    meetings,
    calendars,
    sites: await currentSites(),
    ...(await faults.tryOr('permissions-unreadable', accessToAsk, {
      hostsToAllow: [],
      dataToAllow: [],
    })),
    pausedUntil,
    corrections: countCorrections((await local.get('marks')).marks, meetings),
    learning: await faults.tryOr('storage-unreadable', learningStatus, NOTHING_LEARNED),
    offer: await currentOffer(settings, locked),
    intentions: await faults.tryOr('intentions-unreadable', () => currentIntentions(settings), []),
    ...(await pinnedState(day, faults)),
    ...(await journalState(day)),
    voice,
    companionRevision: (await session.get('companionRevision')).companionRevision,
    accountSetup: accountSetup(settings),
    model: await faults.tryOr('model-unreadable', () => modelStatus(settings), undefined),
    usage: await faults.tryOr('usage-unreadable', () => usageStatus(settings), undefined),
    faults: [...troubles, ...faults.found],
  };
}
