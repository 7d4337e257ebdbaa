// Every form in which IT can give the policies to a browser. The kit and the studio both export these.
import {
  browserWide,
  CHROMIUM_BROWSERS,
  type ChromiumBrowser,
  type ChromiumPolicies,
  chromiumPolicies,
  type Deployment,
  FIREFOX_ID,
  type PolicyTree,
} from './deployment.js';
import { intuneScript } from './intune-script.js';
import { macProfile } from './mac-profile.js';
import { regFile } from './reg-file.js';

/** Contents by path. */
type Forms = Record<string, Uint8Array>;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
export const jsonFile = (value: object): Uint8Array => utf8(`${JSON.stringify(value, null, 2)}\n`);

const linuxPolicy = (policies: ChromiumPolicies): PolicyTree => ({
  ...browserWide(policies),
  '3rdparty': { extensions: { [policies.id]: policies.values } },
});

const adminConsolePolicy = (values: PolicyTree): PolicyTree =>
  Object.fromEntries(Object.entries(values).map(([name, Value]) => [name, { Value }]));

const firefoxPolicy = ({ values, firefoxUrl }: Deployment): PolicyTree => ({
  policies: {
    ...(firefoxUrl && {
      ExtensionSettings: {
        [FIREFOX_ID]: { installation_mode: 'force_installed', install_url: firefoxUrl, default_area: 'navbar' },
      },
    }),
    '3rdparty': { Extensions: { [FIREFOX_ID]: values } },
  },
});

export function policyForms(deployment: Deployment): Forms {
  const forms: Forms = { 'firefox/policies.json': jsonFile(firefoxPolicy(deployment)) };
  for (const name of Object.keys(CHROMIUM_BROWSERS) as ChromiumBrowser[]) {
    if (!deployment[name]) continue;
    const policies = chromiumPolicies(name, deployment[name], deployment.values);
    forms[`${name}/windows.reg`] = regFile(policies);
    forms[`${name}/intune.ps1`] = utf8(intuneScript(policies));
    forms[`${name}/macos.mobileconfig`] = utf8(macProfile(policies));
    forms[`${name}/linux.json`] = jsonFile(linuxPolicy(policies));
  }
  if (deployment.chrome) forms['chrome/admin-console.json'] = jsonFile(adminConsolePolicy(deployment.values));
  return forms;
}
