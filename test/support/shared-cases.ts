import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** The path of a case in the maintainers' folder beside the checkout, or undefined (and a note) without it. */
export function sharedCase(name) {
  const path = resolve(import.meta.dirname, '../../../shared/cases', name);
  if (existsSync(path)) return path;
  console.warn(`Skipping the tests that read ../shared/cases/${name}: it is not beside this checkout.`);
  return undefined;
}
