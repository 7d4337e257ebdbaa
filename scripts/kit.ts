/** Makes a firm's kit: a signed package and a phone page to host, and the policies that install and set it. */
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../core/faults.js';
import { CHROMIUM_BROWSERS, type Deployment, hostsToKeepAwake, type PolicyTree } from '../core/kit/deployment.js';
import { policyForms } from '../core/kit/forms.js';
import { hostedUrls, selfHosted, storeListing } from '../core/kit/hosting.js';
import { LARGEST_INTUNE_SCRIPT } from '../core/kit/intune-script.js';
import { readPolicyFile, refuseLargePolicy } from '../core/kit/policy-file.js';
import { decodeText } from '../core/text-file.js';
import { writePackage } from './kit/package.js';
import { writeFirmPhonePage } from './kit/phone.js';
import { ROOT } from './project.js';
import { exitWith } from './steps.js';

const USAGE = 'Usage: npm run kit -- <policy.json> <https://address/of/the/files/> [--key <file>] [--out <folder>]';

/** npm runs a script in the project's root, wherever it was typed. */
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

function checking<Result>(what: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(`No kit was made, because ${what} cannot be used.\n${messageOf(error)}`, { cause: error });
  }
}

function policyIn(path: string): PolicyTree {
  refuseLargePolicy(statSync(path).size);
  return readPolicyFile(decodeText(readFileSync(path)));
}

async function hostedPackage(address: string, out: string, key: string): Promise<Omit<Deployment, 'values'>> {
  const urls = checking('the address', () => hostedUrls(address));
  if (key.startsWith(out + sep)) throw new Error('The key must be outside the kit’s folder, which gets passed around.');
  const { id, version, isKeyNew } = await writePackage(join(out, 'host'), key, urls);
  console.log(
    `\nVersion ${version} is in ${join(out, 'host')}. Host all that folder’s files in ${new URL('.', urls.update)}`,
  );
  if (isKeyNew) console.log(`A new key is in ${key}. Keep it secret and back it up: every update needs it.`);
  return selfHosted(id, urls, version);
}

function writePolicies(folder: string, deployment: Deployment): void {
  // An earlier kit may have been for more browsers than this one.
  for (const browser of Object.keys(CHROMIUM_BROWSERS)) rmSync(join(folder, browser), { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(policyForms(deployment))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
    if (name.endsWith('.ps1') && bytes.length > LARGEST_INTUNE_SCRIPT) {
      console.warn(`${name} is over Intune’s limit of 200 KB. Give the companion a smaller picture.`);
    }
  }
  console.log(`The policies are in ${folder}.

Extension id:            ${deployment.edge?.id}
Update address:          ${deployment.edge?.updateUrl}
Firefox’s package:       ${deployment.firefoxUrl ?? 'none'}
Entra redirect address:  https://${deployment.edge?.id}.chromiumapp.org/
Phone page:              ${(deployment.values.phoneAddress as string) || 'none'}
Sites kept awake:        ${hostsToKeepAwake(deployment.values).join(', ') || 'none'}

docs/firms/deploy.md has the next steps.`);
}

async function main(): Promise<void> {
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      key: { type: 'string', default: join(ROOT, 'firm-key.pem') },
      out: { type: 'string', default: join(ROOT, 'firm-kit') },
    },
  });
  const [policyPath, address, extra] = positionals;
  if (!policyPath || !address || extra) throw new Error(USAGE);

  const out = asTyped(options.out);
  const values = checking(policyPath, () => policyIn(asTyped(policyPath)));
  const listing = checking('the address', () => storeListing(address));
  const packages = listing ?? (await hostedPackage(address, out, asTyped(options.key)));
  // Not every host serves a folder's index.html.
  if (!listing) values.phoneAddress ??= new URL('app/index.html', hostedUrls(address).update).href;
  const phoneFolder = join(out, 'host/app');
  if (values.phoneAddress) await writeFirmPhonePage(phoneFolder, values);
  else rmSync(phoneFolder, { recursive: true, force: true });
  writePolicies(join(out, 'policies'), { ...packages, values });
}

await main().catch(exitWith);
