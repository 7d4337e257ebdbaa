import { parseCompanion } from '../../core/companion/definition/parse.js';
import type { PolicyTree } from '../../core/kit/deployment.js';
import { phonePolicy } from '../../core/settings/phone-policy.js';
import { readPolicy } from '../../core/settings/read-policy.js';
import { writePhonePage } from '../package/phone-page.js';

/** The phone page, with the firm's companion and its settings for the ritual. */
export function writeFirmPhonePage(folder: string, values: PolicyTree): Promise<void> {
  const companion = values.companion ? parseCompanion(values.companion) : undefined;
  return writePhonePage(folder, phonePolicy(readPolicy(values), companion));
}
