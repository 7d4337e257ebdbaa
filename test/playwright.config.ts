import { defineConfig } from 'playwright/test';
import { findChromium, OFFLINE_FLAGS } from '../scripts/chromium.js';

export default defineConfig({
  outputDir: '../test-results',
  workers: 2,
  retries: 0,
  timeout: 60_000,
  // Reading a calendar page takes seconds by design. Past 15, a closed window's run could end by another route.
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: { executablePath: findChromium(), args: OFFLINE_FLAGS } },
  projects: [
    { name: 'main', testDir: 'e2e', testMatch: '*.spec.ts', testIgnore: '**/test/e2e/*/**' },
    // Minutes more, so only .ci/run runs them.
    { name: 'extended', testDir: 'e2e/extended', testMatch: '*.spec.ts' },
    // These need root, another browser or a server, which a script in .ci/checks provides.
    { name: 'system', testDir: 'e2e/system', testMatch: '*.spec.ts', workers: 1 },
  ],
});
