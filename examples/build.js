// Builds every example into dist/, against this checkout's build of the package.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { buildRecordPage } from './salesforce/local/build.js';

const INSTALLED = 'node_modules/warmup-agent';
const copy = (from, to) => cpSync(from, to, { recursive: true });

if (!existsSync('../dist'))
  throw new Error("The package is not built. Run `npm run build:package` in the project's root.");

// What `npm install` would leave. A link would tie this folder's lockfile to the project's.
rmSync(INSTALLED, { recursive: true, force: true });
for (const name of ['package.json', 'dist']) copy(`../${name}`, `${INSTALLED}/${name}`);

await build({ logLevel: 'warn' });
await buildRecordPage('dist/salesforce');

// The rest need no bundler.
copy('../dist', 'dist/warmup-agent');
for (const name of ['html', 'frame', 'dynamics', 'clients.js', 'page.css']) copy(name, `dist/${name}`);
