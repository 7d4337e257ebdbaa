import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { area } from './area.js';
import { type Local, LOCAL_VALUES } from './local-values.js';

export { type Learning, session } from './session.js';

const parseStored = (key: keyof Local, stored: unknown): unknown => v.parse(LOCAL_VALUES[key], stored);

export const local = area<Local>('local', parseStored);

/** Writes back the valid part of each damaged value that the advisor chose, and says whether there was one. */
export async function repairLocal(): Promise<boolean> {
  const stored = await browser.storage.local.get(['settings', 'marks', 'pausedUntil', 'sites']);
  // By length, since the browser reorders keys.
  const size = (value: unknown): number => JSON.stringify(value).length;
  const repairs = Object.entries(stored).flatMap(([key, value]) => {
    const valid = parseStored(key as keyof Local, value);
    return value === undefined || size(valid) === size(value) ? [] : [[key, valid] as const];
  });
  if (repairs.length > 0) await browser.storage.local.set(Object.fromEntries(repairs));
  return repairs.length > 0;
}
