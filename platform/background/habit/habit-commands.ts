// Holds the day’s intentions in memory, keeps the pinned ones, passes each reflection to the journal, and notes which offers were declined.
import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import { type CarriedIntention, intentionFor, withIntention } from '../../../core/habit/intentions.js';
import { withoutPinned, withPinned } from '../../../core/habit/pinned-intentions.js';
import { isCrisis } from '../../../core/language/crisis.js';
import { clip, isBlank } from '../../../core/ritual/text.js';
import { local, session } from '../../storage/areas.js';
import { pinnedIntentions, savePinnedIntentions } from '../../storage/pinned-intentions.js';
import { currentSituation } from '../nudges/situation.js';
import { journalReflection } from '../runs/journal.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Handlers } from '../work.js';

const held = async (): Promise<CarriedIntention[]> => (await session.get('intentions')).intentions;

export const habitCommands = {
  carryIntentions: (added) =>
    change(async () => {
      const today = await currentSituation();
      if (!today.settings.carryIntention) return;
      // Words of crisis must never come back as "You meant to…".
      const intentions = added
        .filter(({ text }) => !isBlank(text) && !isCrisis(text))
        .reduce((all, each) => withIntention(all, { ...each, text: clip(each.text.trim()) }, today), await held());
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
      const [all, { meetings, now }] = await Promise.all([held(), currentSituation()]);
      const meeting = meetings.find(({ id }) => id === meetingId);
      const intention = intentionFor(all, meeting, now);
      if (meeting && intention && answer) await journalReflection(intention, meeting, answer);
      await session.set({ intentions: all.filter((each) => each !== intention) });
    }),

  declineOffer: (offer) =>
    change(async () => local.set({ declinedOffers: [...(await local.get('declinedOffers')).declinedOffers, offer] })),
} satisfies Partial<Handlers<Commands>>;
