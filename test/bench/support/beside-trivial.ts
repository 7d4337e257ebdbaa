// The built extension and the least that one could be, in one browser.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright/test';
import { expect, Extension } from '../../support/extension.js';

/** Only a desktop can click a notification, so in both workers a message, which carries a gesture, stands in. */
const CLICK_RELAY = `
chrome.runtime.onMessage.addListener(({ click }) => void (click && chrome.notifications.onClicked.dispatch(click)));`;

const TRIVIAL = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Trivial',
    version: '1',
    permissions: ['alarms', 'notifications', 'sidePanel'],
    side_panel: { default_path: 'sidepanel.html' },
    background: { service_worker: 'worker.js' },
  }),
  'sidepanel.html': '<!doctype html><button>Hello</button>',
  'worker.js': `
chrome.alarms.onAlarm.addListener(() => {});
chrome.notifications.onClicked.addListener(() => chrome.sidePanel.open({ windowId: chrome.windows.WINDOW_ID_CURRENT }));
${CLICK_RELAY}`,
};

/** `trivial` is a page of the trivial extension, as `extension.probe` is of ours. */
export async function besideTrivial(use: (extension: Extension, trivial: Page) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'warmup-'));
  const trivialPath = join(folder, 'trivial');
  mkdirSync(trivialPath);
  for (const [name, text] of Object.entries(TRIVIAL)) writeFileSync(join(trivialPath, name), text);

  const extension = new Extension(folder);
  appendFileSync(join(extension.path, 'background.js'), `;${CLICK_RELAY}`);
  try {
    await extension.launch({ alongside: trivialPath });
    const isTrivial = (worker) => worker.url().endsWith('/worker.js');
    await expect.poll(() => extension.context.serviceWorkers().some(isTrivial)).toBe(true);
    const trivial = await extension.context.newPage();
    await trivial.goto(new URL('manifest.json', extension.context.serviceWorkers().find(isTrivial).url()).href);
    // tsx wraps named functions in a helper that a page lacks.
    for (const page of [extension.probe, trivial]) await page.evaluate('void (globalThis.__name = (named) => named)');
    await use(extension, trivial);
  } finally {
    await extension.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
