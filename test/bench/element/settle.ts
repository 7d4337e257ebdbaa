import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright';

const SAMPLE_MS = 200;
/** A tenth of one core. */
const MOST_BUSY_MS = SAMPLE_MS / 10;
const PATIENCE_MS = 30_000;

async function cpuMs(browser: CDPSession): Promise<number> {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

/** Waits until all the browser's processes are idle. A new window loads pages of its own, for about a second. */
export async function settle(browser: CDPSession): Promise<void> {
  let before = await cpuMs(browser);
  for (let waited = 0; waited < PATIENCE_MS; waited += SAMPLE_MS) {
    await sleep(SAMPLE_MS);
    const now = await cpuMs(browser);
    // The sum falls when a process ends, which is not rest either.
    if (Math.abs(now - before) <= MOST_BUSY_MS) return;
    before = now;
  }
  throw new Error(`The browser was still busy with an empty page after ${PATIENCE_MS / 1000} s.`);
}
