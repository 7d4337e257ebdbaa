// The phone page's folder, for dist/ and for a firm's kit.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { SENTENCES } from '../../components/phone/sentences.js';
import type { PhonePolicy } from '../../core/settings/phone-policy.js';
import { ROOT } from '../project.js';
import { NOTICES_FILE, thirdPartyNotices } from '../store/notices.js';

const SOURCE = join(ROOT, 'components/phone');
const COPIED = ['index.html', 'icon.png'];
const MANIFEST = {
  start_url: 'index.html',
  display: 'standalone',
  background_color: '#14284b',
  icons: [{ src: 'icon.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' }],
};
const BUNDLING = { absWorkingDir: SOURCE, bundle: true, minify: true, target: 'es2022' } satisfies BuildOptions;

const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('base64');

/** The script is one file, so a page that is open through an update never misses a part. */
export async function writePhonePage(
  folder: string,
  policy: PhonePolicy = { defaults: {}, locked: {} },
): Promise<void> {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: ['main.ts', 'page.css'],
    outdir: folder,
    format: 'esm',
    loader: { '.woff2': 'file' },
    assetNames: '[name]',
    define: { PHONE_POLICY: JSON.stringify(policy) },
    metafile: true,
    write: false,
  });
  const files = [
    ...outputFiles.map(({ path, contents }) => ({ name: basename(path), contents })),
    ...COPIED.map((name) => ({ name, contents: readFileSync(join(SOURCE, name)) })),
    ...Object.entries(SENTENCES).map(([lang, { title }]) => ({
      name: `manifest.${lang}.json`,
      contents: Buffer.from(JSON.stringify({ ...MANIFEST, lang, name: title })),
    })),
  ];

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const { name, contents } of files) writeFileSync(join(folder, name), contents);
  const bundled = Object.keys(metafile.inputs).map((path) => resolve(SOURCE, path));
  writeFileSync(join(folder, NOTICES_FILE), thirdPartyNotices(bundled));

  // A host that still serves the last script must not have it kept as this version's.
  const toKeep = files.map(({ name, contents }) => ({
    name,
    integrity: name === 'main.js' ? `sha256-${hashOf(contents)}` : undefined,
  }));
  const version = hashOf(Buffer.concat(files.map(({ contents }) => contents)));
  await build({
    ...BUNDLING,
    entryPoints: ['service-worker.ts'],
    outdir: folder,
    define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(toKeep) },
  });
}
