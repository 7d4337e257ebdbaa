// What a closing may offer. It offers one thing at most, so that it stays a closing.
import type { SettingName, Settings } from '../settings/settings.js';

export type Offer = 'carry' | 'brief' | 'quick';

/** Each offer comes back at every third run, until it is answered. */
const EVERY = 3;
const isTurnOf: Record<Offer, (run: number) => boolean> = {
  carry: (run) => run === 1 || run % EVERY === 0,
  brief: (run) => run % EVERY === 2,
  quick: (run) => run > 1 && run % EVERY === 1,
};

/** The count goes round once every offer has had a turn, so that it is no record of how much the product is used. */
export const countRun = (completedRuns: number): number => (completedRuns < 2 * EVERY ? completedRuns + 1 : EVERY + 1);

export interface OfferHistory {
  /** The settings that the advisor has chosen, and those that their firm has locked. */
  chosen: string[];
  locked: SettingName[];
  declinedOffers: string[];
  completedRuns: number;
}

/** What the next closing offers. */
export function nextOffer({ pace, carryIntention }: Settings, history: OfferHistory): Offer | undefined {
  const { chosen, locked, declinedOffers, completedRuns } = history;
  const isUndecided = (name: SettingName): boolean => !chosen.includes(name) && !locked.includes(name);
  const mayShorten = pace === 'full' && isUndecided('pace');
  const isOpen: Record<Offer, boolean> = {
    carry: !carryIntention && isUndecided('carryIntention'),
    brief: mayShorten,
    // Whoever has turned down the brief pace wants no shorter one.
    quick: pace === 'brief' ? !locked.includes('pace') : mayShorten && !declinedOffers.includes('brief'),
  };
  return (Object.keys(isOpen) as Offer[]).find(
    (offer) => isOpen[offer] && !declinedOffers.includes(offer) && isTurnOf[offer](completedRuns + 1),
  );
}
