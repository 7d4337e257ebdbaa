// Storage format 2 made each offer once, and listed those made. One that was not taken up then counts as declined.
import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { local } from '../areas.js';

export async function moveOffers(): Promise<void> {
  const [{ offersMade }, { declinedOffers }] = await Promise.all([
    browser.storage.local.get('offersMade'),
    local.get('declinedOffers'),
  ]);
  if (v.is(v.array(v.string()), offersMade))
    await local.set({ declinedOffers: [...new Set([...declinedOffers, ...offersMade])] });
  await browser.storage.local.remove(['offersMade', 'briefRuns']);
}
