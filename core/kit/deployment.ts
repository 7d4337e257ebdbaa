// What a firm deploys, and the browser policies that say so. The other files here write those policies down.
import { CALENDAR_PATTERNS } from '../extension/calendar-hosts.js';
import { hostOfPattern } from '../network/address.js';
import { effectiveSettings } from '../settings/policy.js';
import { readPolicy } from '../settings/read-policy.js';

export const FIREFOX_ID = '{6f1c7a52-3d0b-4e8e-9a47-5b2e0c9d41a8}';

export type PolicyValue = string | number | boolean | PolicyValue[] | PolicyTree;
export interface PolicyTree {
  [name: string]: PolicyValue;
}

export const CHROMIUM_BROWSERS = {
  chrome: {
    name: 'Chrome',
    registryKey: 'Google\\Chrome',
    macDomain: 'com.google.Chrome',
    pin: { toolbar_pin: 'force_pinned' },
    keepAwake: (hosts: string[]): PolicyTree => ({ TabDiscardingExceptions: hosts }),
  },
  edge: {
    name: 'Edge',
    registryKey: 'Microsoft\\Edge',
    macDomain: 'com.microsoft.Edge',
    pin: { toolbar_state: 'force_shown' },
    keepAwake: (hosts: string[]): PolicyTree => ({
      SleepingTabsBlockedForUrls: hosts.map((host) => `https://${host}`),
    }),
  },
};
export type ChromiumBrowser = keyof typeof CHROMIUM_BROWSERS;

/** With no `updateUrl`, the policies set the extension but do not install it. */
export interface ChromiumPackage {
  id: string;
  updateUrl?: string;
}

export interface Deployment extends Partial<Record<ChromiumBrowser, ChromiumPackage>> {
  /** The firm's policy for the extension. */
  values: PolicyTree;
  /** Where the firm hosts the package that Mozilla has signed. */
  firefoxUrl?: string;
}

export interface ChromiumPolicies {
  browser: (typeof CHROMIUM_BROWSERS)[ChromiumBrowser];
  id: string;
  values: PolicyTree;
  /** This extension's entry in `ExtensionSettings`. */
  install?: PolicyTree;
  keepAwake: PolicyTree;
}

/** A sleeping tab cannot be read. */
export function hostsToKeepAwake(values: PolicyTree): string[] {
  const policy = readPolicy(values);
  const mayReadPages = effectiveSettings({ readPages: true }, policy).readPages;
  return mayReadPages ? [...new Set([...CALENDAR_PATTERNS, ...policy.calendarSites].map(hostOfPattern))] : [];
}

export function chromiumPolicies(
  name: ChromiumBrowser,
  { id, updateUrl }: ChromiumPackage,
  values: PolicyTree,
): ChromiumPolicies {
  const browser = CHROMIUM_BROWSERS[name];
  const hosts = hostsToKeepAwake(values);
  return {
    browser,
    id,
    values,
    // The override lets a firm move its files: without it, updates are sought where the installed package says.
    install: updateUrl
      ? { installation_mode: 'force_installed', update_url: updateUrl, override_update_url: true, ...browser.pin }
      : undefined,
    keepAwake: hosts.length > 0 ? browser.keepAwake(hosts) : {},
  };
}

/** The policies that belong to the browser itself, and not to the extension. */
export const browserWide = ({ id, install, keepAwake }: ChromiumPolicies): PolicyTree => ({
  ...(install && { ExtensionSettings: { [id]: install } }),
  ...keepAwake,
});
