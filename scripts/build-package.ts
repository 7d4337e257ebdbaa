/** Builds dist/: the element in each form, its React component, the frame and phone pages, a module for each subpath, and what describes them. */
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { companionJsonSchema } from '../core/companion/definition/json-schema.js';
import manifest from '../package.json';
import {
  bundleClassicScript,
  bundleElement,
  bundleForBundlers,
  bundleForNode,
  bundleFrame,
  bundleReact,
  bundleSubpath,
  ELEMENT,
  entryOf,
  REACT,
} from './package/bundle.js';
import { writeDeclarations } from './package/declarations.js';
import { elementsManifest } from './package/elements-manifest.js';
import { writePhonePage } from './package/phone-page.js';
import { ROOT } from './project.js';
import { NOTICES_FILE, thirdPartyNotices } from './store/notices.js';

const dist = resolve(ROOT, 'dist');
const subpaths = Object.keys(manifest.exports).flatMap((key) => /^\.\/(?!react$)([a-z-]+)$/.exec(key)?.[1] ?? []);

const bundles = await Promise.all([
  bundleElement(),
  // A page that only shows the ritual has no use for the calendar readers.
  bundleClassicScript(subpaths.filter((name) => name !== 'calendar')),
  bundleForBundlers(),
  bundleForNode(),
  bundleReact('browser'),
  bundleReact('node'),
  bundleFrame(),
  ...subpaths.map(bundleSubpath),
]);
const files = bundles.flat();

rmSync(dist, { recursive: true, force: true });
for (const { fileName, code } of files) {
  const path = resolve(dist, fileName);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code);
  console.log(`${(gzipSync(code).length / 1024).toFixed(2).padStart(7)} KiB gzipped  dist/${fileName}`);
}
for (const name of ['frame.html', 'frame.css'])
  copyFileSync(resolve(ROOT, 'components/frame', name), resolve(dist, name));
await writePhonePage(resolve(dist, 'app'));

const elements = elementsManifest(resolve(ROOT, 'components/warmup-agent/warmup-agent.ts'));
writeFileSync(resolve(ROOT, manifest.customElements), `${JSON.stringify(elements, null, 2)}\n`);

writeFileSync(resolve(dist, 'companion.schema.json'), `${JSON.stringify(companionJsonSchema(), null, 2)}\n`);

// Lit's stand-in for the DOM ships no licence file. It is part of Lit, under the same terms, so Lit's notice covers it.
const bundled = files.flatMap(({ moduleIds }) => moduleIds).filter((id) => !id.includes('ssr-dom-shim'));
writeFileSync(resolve(dist, NOTICES_FILE), thirdPartyNotices(bundled));

writeDeclarations(ROOT, [ELEMENT, REACT, ...subpaths.map(entryOf)], resolve(dist, 'types'));
