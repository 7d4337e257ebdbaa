import { FaultError } from '../../../core/faults.js';
import { effectiveSettings } from '../../../core/settings/policy.js';
import { parseSettingsChange, type Settings, validSettings } from '../../../core/settings/settings.js';
import { local } from '../../storage/local.js';
import { currentPolicy } from './policy.js';

export async function currentSettings(): Promise<Settings> {
  const [settings, policy] = await Promise.all([local.get('settings'), currentPolicy()]);
  return effectiveSettings(validSettings(settings.chosen), policy);
}

/** Throws for a value that is not valid, or a setting that the firm has locked. */
export async function allowedChange(input: unknown): Promise<Partial<Settings>> {
  const change = parseSettingsChange(input);
  const locked = (await currentPolicy()).locked.filter((name) => name in change);
  if (locked.length > 0) throw new FaultError({ code: 'setting-locked', names: locked });
  return change;
}

export async function saveSettings(change: Partial<Settings>): Promise<void> {
  await local.update('settings', ({ chosen }) => ({ version: 1, chosen: { ...chosen, ...change } }));
}

/** Match patterns of the other sites whose calendars are read: the firm's, and the advisor's own. */
export async function currentSites(): Promise<string[]> {
  return [...new Set([...(await currentPolicy()).calendarSites, ...(await local.get('sites'))])];
}
