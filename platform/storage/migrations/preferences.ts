import { browser } from 'wxt/browser';
import { local } from '../local.js';
import * as v from 'valibot';

// In storage format 1 these were the lists' defaults, so whoever added a word stored them too, without choosing them.
// Left in, they would exclude a meeting even when a client is invited.
const FORMER_DEFAULTS = {
  excludeWords: [
    'stand-up',
    'standup',
    'huddle',
    'all hands',
    'team meeting',
    'team sync',
    'staff meeting',
    'do not book',
  ],
  excludeTitles: ['lunch', 'lunch break', 'break', 'gym', 'commute', 'travel', 'hold', 'blocked', 'admin'],
};

export async function dropFormerDefaults(): Promise<void> {
  const settings = await local.get('settings');
  for (const [name, defaults] of Object.entries<unknown[]>(FORMER_DEFAULTS)) {
    const list = settings.chosen[name];
    if (!Array.isArray(list) || !defaults.every((phrase) => list.includes(phrase))) continue;
    settings.chosen[name] = list.filter((phrase) => !defaults.includes(phrase));
    await local.set({ settings });
  }
}

// Storage format 2 made each offer once, and listed those made. One that was not taken up then counts as declined.
export async function moveOffers(): Promise<void> {
  const { offersMade } = await browser.storage.local.get('offersMade');
  if (v.is(v.array(v.string()), offersMade))
    await local.update('declinedOffers', (declined) => [...new Set([...declined, ...offersMade])]);
  await browser.storage.local.remove(['offersMade', 'briefRuns']);
}
