/** Builds dist/: the element in its three forms, a module for each subpath that package.json exports, and types. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import manifest from '../package.json';
import {
  bundleClassicScript,
  bundleElement,
  bundleForNode,
  bundleSubpath,
  ELEMENT,
  entryOf,
} from './package/bundle.js';
import { writeDeclarations } from './package/declarations.js';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(root, 'dist');
const subpaths = Object.keys(manifest.exports).flatMap((key) => /^\.\/([a-z-]+)$/.exec(key)?.[1] ?? []);

const bundles = await Promise.all([
  bundleElement(),
  // A page that only shows the ritual has no use for the calendar readers.
  bundleClassicScript(subpaths.filter((name) => name !== 'calendar')),
  bundleForNode(),
  ...subpaths.map(bundleSubpath),
]);

rmSync(dist, { recursive: true, force: true });
for (const { fileName, code } of bundles.flat()) {
  const path = resolve(dist, fileName);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code);
  console.log(`${(gzipSync(code).length / 1024).toFixed(2).padStart(7)} KiB gzipped  dist/${fileName}`);
}
writeDeclarations(root, [ELEMENT, ...subpaths.map(entryOf)], resolve(dist, 'types'));
