import * as v from 'valibot';
import { browser } from 'wxt/browser';
import type { Notice } from '../../core/faults.js';
import { isSameData } from '../../core/same-data.js';
import { Area } from './area.js';
import { type Local, LOCAL_VALUES } from './local-values.js';
import { session } from './session.js';

/** Without these the worker would repeat itself, so while the disk refuses them they are held in memory. */
const HELD_ON_FULL_DISK = ['notices', 'ledger', 'checkedDays', 'pagesSeen', 'pageHosts', 'pageCalendars'];

const parseStored = (key: keyof Local, stored: unknown): unknown => v.parse(LOCAL_VALUES[key], stored);

class LocalArea extends Area<Local> {
  override async get<Key extends keyof Local>(key: Key): Promise<Local[Key]> {
    const unsaved: Partial<Local> = HELD_ON_FULL_DISK.includes(key) ? await session.get('unsaved') : {};
    return unsaved[key] ?? super.get(key);
  }

  override async set(values: Partial<Local>): Promise<void> {
    if (!Object.keys(values).every((key) => HELD_ON_FULL_DISK.includes(key))) return super.set(values);
    await session.update('unsaved', (held) => {
      const unsaved = { ...held, ...values };
      return super.set(unsaved).then(
        () => ({}),
        () => unsaved,
      );
    });
  }
}

export const local = new LocalArea('local', parseStored);

/** Tells the advisor of data that was damaged or lost. A notice stays, across restarts, until it is dismissed. */
export const raiseNotice = (notice: Notice): Promise<void> =>
  local.update('notices', (all) => [...new Set([...all, notice])]);

export const dismissNotices = (...notices: Notice[]): Promise<void> =>
  local.update('notices', (all) => all.filter((notice) => !notices.includes(notice)));

/** Writes back the valid part of each damaged value that the advisor chose, and tells them. */
export async function repairLocal(): Promise<void> {
  const stored = await browser.storage.local.get(['settings', 'marks', 'pausedUntil', 'sites']);
  const repairs = Object.entries(stored).flatMap(([key, value]) => {
    const valid = parseStored(key as keyof Local, value);
    return value === undefined || isSameData(valid, value) ? [] : [[key, valid] as const];
  });
  if (repairs.length === 0) return;
  await browser.storage.local.set(Object.fromEntries(repairs));
  await raiseNotice('storage-repaired');
}
