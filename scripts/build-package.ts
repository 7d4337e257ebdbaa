/** Builds dist/: the element in its three forms, a module for each subpath that package.json exports, and types. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import manifest from '../package.json';
import { bundleClassicScript, bundleElement, bundleForNode, bundleSubpath } from './package/bundle.js';
import { writeDeclarations } from './package/declarations.js';

const root = resolve(import.meta.dirname, '..');
const dist = resolve(root, 'dist');
const subpaths = Object.keys(manifest.exports).flatMap((key) => /^\.\/([a-z-]+)$/.exec(key)?.[1] ?? []);

const bundles = await Promise.all([
  bundleElement(),
  bundleClassicScript(),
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
const entries = ['components/warmup-agent/index.ts', ...subpaths.map((name) => `core/${name}/index.ts`)];
writeDeclarations(root, entries, resolve(dist, 'types'));
