import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../project.js';
import { readFiles, type Files } from './archive.js';

// An allow-list: a clone also holds a signed-in browser profile, and whatever its owner left lying there.
const BUILD_INPUTS = [
  '.npmrc',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'wxt.config.ts',
  'components',
  'core',
  'entrypoints',
  'platform',
  'public',
  'scripts',
];

/** What Mozilla's reviewers need to rebuild the Firefox package, with the instructions as its README. */
export const sourceFiles = (): Files => ({
  ...Object.fromEntries(BUILD_INPUTS.flatMap((path) => Object.entries(readFiles(ROOT, path)))),
  'README.md': readFileSync(join(import.meta.dirname, 'reviewer-notes.md')),
});
