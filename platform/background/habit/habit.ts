// The day's intentions, the pinned ones, reflections, and what a closing offers.
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import {
  type CarriedIntention,
  erasedAt,
  intentionFor,
  stillHeld,
  unlapsed,
  withIntention,
} from '../../../core/habit/intentions.js';
import { nextOffer, type Offer } from '../../../core/habit/offers.js';
import { withoutPinned, withPinned } from '../../../core/habit/pinned-intentions.js';
import { isCrisis } from '../../../core/language/crisis.js';
import { clip, isBlank } from '../../../core/ritual/text.js';
import type { SettingName, Settings } from '../../../core/settings/settings.js';
import { local } from '../../storage/local.js';
import { pinnedIntentionsFile } from '../../storage/sealed-files.js';
import { session } from '../../storage/session.js';
import { setAlarm } from '../alarms.js';
import { currentSituation } from '../nudges/situation.js';
import { journalReflection } from '../runs/journal.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Handlers } from '../work.js';

/** Forgets the intentions whose day has ended, or all of them once the setting is off, and returns the rest. */
export async function expireIntentions({ carryIntention }: Settings): Promise<CarriedIntention[]> {
  const before = await session.get('intentions');
  if (before.length === 0) return before;
  const intentions = carryIntention ? stillHeld(before, Date.now()) : [];
  await session.set({ intentions });
  await setAlarm('intentions', intentions.length > 0 ? Math.min(...intentions.map(erasedAt)) : undefined);
  return unlapsed(intentions, Date.now());
}

export async function currentOffer(settings: Settings, locked: SettingName[]): Promise<Offer | undefined> {
  const chosen = Object.keys((await local.get('settings')).chosen);
  const [declinedOffers, completedRuns] = await Promise.all([local.get('declinedOffers'), local.get('completedRuns')]);
  return nextOffer(settings, { chosen, locked, declinedOffers, completedRuns });
}

export const pinnedIntentions = async (): Promise<string[]> => (await pinnedIntentionsFile.read()) ?? [];
const savePinnedIntentions = (pinned: string[]): Promise<void> =>
  pinnedIntentionsFile.write(pinned.length > 0 ? pinned : undefined);

export const habitCommands = {
  carryIntentions: (added) =>
    change(async () => {
      const today = await currentSituation();
      if (!today.settings.carryIntention) return;
      // Words of crisis must never come back as "You meant to…".
      const intentions = added
        .filter(({ text }) => !isBlank(text) && !isCrisis(text))
        .reduce(
          (all, each) => withIntention(all, { ...each, text: clip(each.text.trim()) }, today),
          await session.get('intentions'),
        );
      await session.set({ intentions });
    }),

  pinIntention: (text) =>
    change(async () => {
      if (!(await currentSettings()).myIntentions)
        throw new FaultError({ code: 'setting-locked', names: ['myIntentions'] });
      await savePinnedIntentions(withPinned(await pinnedIntentions(), text));
    }),

  unpinIntention: (text) => change(async () => savePinnedIntentions(withoutPinned(await pinnedIntentions(), text))),

  reflect: ({ meetingId, answer }) =>
    change(async () => {
      const [all, { meetings, now }] = await Promise.all([session.get('intentions'), currentSituation()]);
      const meeting = meetings.find(({ id }) => id === meetingId);
      const intention = intentionFor(all, meeting, now);
      if (meeting && intention && answer) await journalReflection(intention, meeting, answer);
      await session.set({ intentions: all.filter((each) => each !== intention) });
    }),

  declineOffer: (offer) => change(() => local.update('declinedOffers', (declined) => [...declined, offer])),
} satisfies Partial<Handlers<Commands>>;
