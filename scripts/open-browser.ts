import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { prepareProfile } from './browser-profile.js';
import { findChromium, isRoot, QUIET_FLAGS } from './chromium.js';
import { ROOT } from './project.js';

export const EXTENSION = join(ROOT, '.output/chrome-mv3');
const LOG_LINES_KEPT = 6;

/**
 * Runs an ordinary Chromium with the extension until the user closes it or `signal` aborts. It is not automated,
 * because Google refuses a sign-in from a browser that is. Rejects with the reason when it cannot run.
 */
export async function runBrowser(url: string, signal: AbortSignal): Promise<void> {
  if (!hasDisplay()) throw new Error('There is no display.');
  const program = findChromium();
  if (!program) throw new Error('Chromium was not found. `npx playwright install chromium` downloads one.');
  const profile = await prepareProfile();

  console.log('Opening Chromium with the extension loaded. Sign in to Google Calendar or Outlook there.');
  const browser = spawn(program, [...flags(profile), url], { stdio: ['ignore', 'ignore', 'pipe'] });
  signal.addEventListener('abort', () => browser.kill());
  let logTail = '';
  browser.stderr.setEncoding('utf8').on('data', (text: string) => {
    logTail = (logTail + text).split('\n').slice(-LOG_LINES_KEPT).join('\n');
  });
  await once(browser, 'close');
  if (browser.exitCode !== 0) {
    throw new Error(`${program} stopped with ${browser.signalCode ?? `code ${browser.exitCode}`}.\n${logTail}`.trim());
  }
}

function hasDisplay(): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return true;
  return Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

function flags(profile: string): string[] {
  return [
    ...QUIET_FLAGS,
    `--user-data-dir=${profile}`,
    `--load-extension=${EXTENSION}`,
    // Debian's launcher disables every extension that is not named here.
    `--disable-extensions-except=${EXTENSION}`,
    '--hide-crash-restore-bubble',
    // Chromium does not start as root with its sandbox on.
    ...(isRoot() ? ['--no-sandbox'] : []),
  ];
}
