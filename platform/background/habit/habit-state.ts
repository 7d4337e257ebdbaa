import { type CarriedIntention, erasedAt, stillHeld, unlapsed } from '../../../core/habit/intentions.js';
import { type Offer, nextOffer } from '../../../core/habit/offers.js';
import type { SettingName, Settings } from '../../../core/settings/settings.js';
import { local, session } from '../../storage/areas.js';
import { setAlarm } from '../alarms.js';

/** Forgets the intentions whose day has ended, or all of them once the setting is off, and returns the rest. */
export async function currentIntentions({ carryIntention }: Settings): Promise<CarriedIntention[]> {
  const { intentions: before } = await session.get('intentions');
  if (before.length === 0) return before;
  const intentions = carryIntention ? stillHeld(before, Date.now()) : [];
  await session.set({ intentions });
  await setAlarm('intentions', intentions.length > 0 ? Math.min(...intentions.map(erasedAt)) : undefined);
  return unlapsed(intentions, Date.now());
}

export async function currentOffer(settings: Settings, locked: SettingName[]): Promise<Offer | undefined> {
  const stored = await local.get('settings', 'declinedOffers', 'completedRuns');
  return nextOffer(settings, { ...stored, chosen: Object.keys(stored.settings.chosen), locked });
}
