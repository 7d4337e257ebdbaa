import { build } from 'plist';
import { browserWide, type ChromiumPolicies, type PolicyTree } from './deployment.js';

/** macOS replaces a profile that has the same identifier, so only the next one for this id takes its place. */
export function macProfile(policies: ChromiumPolicies): string {
  const { browser, id, values } = policies;
  const payload = (type: string, identifier: string, content: PolicyTree | PolicyTree[]): PolicyTree => ({
    PayloadType: type,
    PayloadVersion: 1,
    PayloadIdentifier: `warmup-agent.${id}.${identifier}`,
    PayloadUUID: crypto.randomUUID(),
    PayloadContent: content,
  });
  const preferences = (domain: string, settings: PolicyTree): PolicyTree =>
    payload('com.apple.ManagedClient.preferences', `preferences.${domain}`, {
      [domain]: { Forced: [{ mcx_preference_settings: settings }] },
    });

  return build({
    PayloadDisplayName: `Warm-Up with Lydia in ${browser.name}`,
    PayloadScope: 'System',
    ...payload('Configuration', browser.macDomain, [
      preferences(browser.macDomain, browserWide(policies)),
      preferences(`${browser.macDomain}.extensions.${id}`, values),
    ]),
  });
}
