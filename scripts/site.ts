import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { basename, dirname, join, sep } from 'node:path';
import compression from '@polka/compression';
import { build } from 'esbuild';
import sirv from 'sirv';
import { ROOT } from './project.js';
import { renderDoc } from './site-docs.js';

const SOURCE = join(ROOT, 'site');
const PACKAGE = join(ROOT, 'dist');
const DOCS = join(ROOT, 'docs');
const FONT = dirname(createRequire(import.meta.url).resolve('@fontsource/newsreader'));
/** The font's licence has to go wherever it does. */
const FONT_FILES = ['files/newsreader-latin-400-normal.woff2', 'files/newsreader-latin-400-italic.woff2', 'LICENSE'];
const BUILT = join(ROOT, '.output/site');
const LOOPBACK = '127.0.0.1';

export interface ServedSite {
  /** The origin, with no final slash. */
  url: string;
  close(): Promise<void>;
}

/** Makes a static folder of site/, with each `main.ts` bundled as `main.js` and dist/ and docs/ inside. Returns its path. */
export async function buildSite(): Promise<string> {
  if (!existsSync(PACKAGE)) throw new Error('The site needs dist/. Run `npm run build:package` first.');
  const sources = filesIn(SOURCE);
  const { outputFiles } = await build({
    entryPoints: sources.filter((file) => basename(file) === 'main.ts').map((file) => join(SOURCE, file)),
    outbase: SOURCE,
    outdir: BUILT,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    write: false,
    // package.json's "sideEffects" describes the package, not these pages.
    ignoreAnnotations: true,
  });

  const wanted = new Map(outputFiles.map(({ path, contents }) => [path, contents]));
  for (const file of sources) {
    if (!file.endsWith('.ts')) wanted.set(join(BUILT, file), readFileSync(join(SOURCE, file)));
  }
  for (const file of FONT_FILES) wanted.set(join(BUILT, 'fonts', basename(file)), readFileSync(join(FONT, file)));
  for (const file of filesIn(PACKAGE)) wanted.set(join(BUILT, 'dist', file), readFileSync(join(PACKAGE, file)));
  for (const file of filesIn(DOCS)) {
    const [path, contents] = [`docs/${file.replaceAll(sep, '/')}`, readFileSync(join(DOCS, file))];
    const page = path.endsWith('.md') ? Buffer.from(renderDoc(path, contents.toString())) : contents;
    wanted.set(join(BUILT, path.replace(/\.md$/, '.html')), page);
  }
  updateBuiltFiles(wanted);
  return BUILT;
}

/** Serves the built site on loopback: at `preferredPort` if it can be had, otherwise at any free port. */
export async function serveSite(preferredPort = 0): Promise<ServedSite> {
  const serveFile = sirv(BUILT, { dev: true });
  // As any static host does.
  const compress = compression();
  const server = createServer((request, response) => {
    const folderUrl = withFinalSlash(request.url ?? '/');
    if (folderUrl) response.writeHead(302, { location: folderUrl }).end();
    else compress(request, response, () => serveFile(request, response));
  });
  const listen = (port: number): Promise<unknown> => once(server.listen(port, LOOPBACK), 'listening');
  await listen(preferredPort).catch(() => listen(0));
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(join(folder, name)).isFile());
}

/** Touches only what differs, because another process may be serving the folder. */
function updateBuiltFiles(wanted: Map<string, Uint8Array>): void {
  for (const [path, contents] of wanted) {
    if (existsSync(path) && readFileSync(path).equals(contents)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
  for (const file of filesIn(BUILT)) {
    if (!wanted.has(join(BUILT, file))) rmSync(join(BUILT, file), { force: true });
  }
}

/** `/crm` has to become `/crm/`, or the page's relative addresses miss. */
function withFinalSlash(url: string): string | undefined {
  const [, path, query = ''] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(url) ?? [];
  return path && existsSync(join(BUILT, path, 'index.html')) ? `${path}/${query}` : undefined;
}
