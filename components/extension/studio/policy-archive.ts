import { strToU8, zipSync } from 'fflate';
import { messageOf } from '../../../core/faults.js';
import type { Host } from '../../../core/extension/host.js';
import { jsonFile, policyForms } from '../../../core/kit/forms.js';
import { installedPackages } from '../../../core/kit/hosting.js';
import { withCompanion } from '../../../core/kit/policy-file.js';

type Installation = Awaited<ReturnType<Host['installation']>>;

const SETS_ONLY = `The copy of the extension that made these policies does not know where your firm installs it from.
They therefore set the extension, but do not install it.

If you deploy a kit, do not put them in place of the kit's policies, because browsers would then remove the extension.
Give policy.json to the kit's command instead.
`;

/** A zip file of the kit's policies with this companion in them, and of the policy file that makes the same kit. */
export function policyArchive(companion: object, { policy, chromium }: Installation): Uint8Array<ArrayBuffer> {
  try {
    const values = withCompanion(policy, companion);
    const packages = chromium && installedPackages(chromium);
    return new Uint8Array(
      zipSync({
        'policy.json': jsonFile(values),
        ...policyForms({ ...packages, values }),
        ...(!chromium?.updateUrl && { 'READ FIRST.txt': strToU8(SETS_ONLY) }),
      }),
    );
  } catch (error) {
    throw new Error(`Nothing was exported, because your firm’s policy has a fault. ${messageOf(error)}`, {
      cause: error,
    });
  }
}
