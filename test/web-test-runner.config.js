import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { BROWSER, CHROMIUM_PATH, FIREFOX_PATH, PATH = '' } = process.env;
const root = join(import.meta.dirname, '..');

const onPath = (names) =>
  names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

function browser() {
  if (BROWSER === 'firefox' && FIREFOX_PATH) {
    return chromeLauncher({ launchOptions: { browser: 'firefox', executablePath: FIREFOX_PATH, args: [] } });
  }
  const executablePath = CHROMIUM_PATH || onPath(['chromium', 'chromium-browser', 'google-chrome']);
  // Chromium's sandbox does not run as root.
  return playwrightLauncher({ launchOptions: { executablePath, chromiumSandbox: process.getuid?.() !== 0 } });
}

const FAILED_CONTROLLERS = join(root, 'test/element/failed-controllers.test.ts');

/** An import map, because a refusal by the server would not reach a browser that has the controllers cached. */
const pageWithoutControllers = (testFramework) => `<!doctype html>
  <script type="importmap">{ "imports": { "/components/warmup-agent/controllers/": "/missing/", "/core/ritual/languages/french.ts": "/missing/french.js" } }</script>
  <body><script type="module" src="${testFramework}"></script></body>`;

export default {
  rootDir: root,
  files: [join(root, 'test/{element,screens}/**/*.test.ts'), `!${FAILED_CONTROLLERS}`],
  groups: [{ name: 'failed-controllers', files: FAILED_CONTROLLERS, testRunnerHtml: pageWithoutControllers }],
  hostname: '127.0.0.1',
  concurrency: 1,
  browsers: [browser()],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  mimeTypes: { '**/*.json': 'js' },
  plugins: [esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: join(root, 'tsconfig.json') })],
  testFramework: { config: { timeout: 30_000 } },
};
