import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/project.js';

export const TOOLS = join(ROOT, 'test/bench/tools');

/** Installs this folder's own packages, unless its lockfile is already installed. */
export function installTools(): void {
  execFileSync(process.execPath, [join(ROOT, 'scripts/ensure-install.mjs')], { cwd: TOOLS, stdio: 'inherit' });
}
