import { browser } from 'wxt/browser';
import { isStillKept, type KeptRitual } from '../../../core/extension/kept-rituals.js';
import { session } from '../../storage/areas.js';

/** Drops what has been kept long enough. */
export async function changeKept(alter = (all: KeptRitual[]): KeptRitual[] => all): Promise<KeptRitual[]> {
  const { keptRituals: before } = await session.get('keptRituals');
  const keptRituals = alter(before).filter((kept) => isStillKept(kept, Date.now()));
  await session.set({ keptRituals });
  return keptRituals;
}

/** Starts the clock on a closed page's ritual, and returns it. A closed tab cannot reload, so keeps nothing. */
export async function closeKept(key: string, closedAt: number): Promise<KeptRitual | undefined> {
  const tabs = await browser.tabs.query({});
  const canReturn = ({ place }: KeptRitual): boolean =>
    !place.startsWith('tab') || tabs.some(({ id }) => place === `tab ${id}`);
  const remaining = await changeKept((all) =>
    all.filter(canReturn).map((kept) => (kept.key === key ? { closedAt, ...kept } : kept)),
  );
  return remaining.find((kept) => kept.key === key);
}
