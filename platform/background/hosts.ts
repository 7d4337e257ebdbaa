// Access to a host is held only while something uses it.
import { browser } from 'wxt/browser';
import { CALENDAR_PATTERNS } from '../../core/extension/calendar-hosts.js';
import type { Overview } from '../../core/extension/overview.js';
import { hostPattern } from '../../core/network/address.js';
import { type DataKind, type HostUse, SENT_FOR_USAGE, sentToModel } from '../../core/network/data-kinds.js';
import type { Settings } from '../../core/settings/settings.js';
import { calendarSources } from './calendars/sources.js';
import { keyFor } from './model/model-state.js';
import { isGranted } from './settings/permissions.js';
import { currentSettings } from './settings/settings.js';

async function uses(assuming: Partial<Settings> = {}): Promise<HostUse[]> {
  const settings = { ...(await currentSettings()), ...assuming };
  const at = (address: string, data: DataKind[]): HostUse => ({ host: hostPattern(new URL(address)), data });
  const services = (await calendarSources(assuming)).flatMap(({ hosts }) => hosts);
  if (settings.model === 'endpoint' && settings.modelUrl)
    services.push(at(settings.modelUrl, sentToModel((await keyFor(settings))?.key)));
  if (settings.usage && settings.usageEndpoint) services.push(at(settings.usageEndpoint, SENT_FOR_USAGE));
  return services;
}

const hostsOf = (list: HostUse[]): string[] => [...new Set(list.map(({ host }) => host))];

export async function accessToAsk(): Promise<Pick<Overview, 'hostsToAllow' | 'dataToAllow'>> {
  const needed = await uses();
  const granted = await Promise.all(needed.map(({ host, data }) => isGranted(host, data)));
  const missing = needed.filter((_, index) => !granted[index]);
  return { hostsToAllow: hostsOf(missing), dataToAllow: [...new Set(missing.flatMap(({ data }) => data))] };
}

// What is only switched off keeps its host, so that it works when switched on again.
const ALL_ON = { readPages: true, readFeeds: true, readMicrosoft: true, model: 'endpoint', usage: true } as const;
const hostsInUse = async (): Promise<string[]> => hostsOf(await uses(ALL_ON));

export async function releaseUnused(patterns: string[]): Promise<void> {
  const inUse = await hostsInUse();
  const unused = patterns.filter((host) => !inUse.includes(host) && !CALENDAR_PATTERNS.includes(host));
  if (unused.length > 0) await browser.permissions.remove({ origins: unused });
}

/** Gives back access to a host that a removed calendar, site or address was the last to use. */
export async function releasingHosts(remove: () => Promise<void>): Promise<void> {
  const before = await hostsInUse();
  await remove();
  await releaseUnused(before);
}
