import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writePhonePage } from '../../scripts/package/phone-page.js';
import { serve } from './hosts.js';

const PATH = 'any/folder/';

/** The phone page on a host of its own. `close` takes the host away, and `publish` gives it a new version. */
export async function hostPhonePage() {
  const root = mkdtempSync(join(tmpdir(), 'warmup-phone-'));
  const folder = join(root, PATH);
  await writePhonePage(folder);
  const { url, close } = await serve(root);
  return {
    url: `${url}/${PATH}`,
    folder,
    publish: (policy) => writePhonePage(folder, policy),
    close,
    remove() {
      close();
      rmSync(root, { recursive: true });
    },
  };
}
