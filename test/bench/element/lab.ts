import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type CDPSession, type Page } from 'playwright';
import { findChromium, OFFLINE_FLAGS } from '../../../scripts/chromium.js';
import { settle } from './settle.js';

export const CPU_THROTTLE = 4;

export interface Tab {
  page: Page;
  cdp: CDPSession;
}

/** A browser and a loopback server for the benchmark's pages. */
export interface Lab {
  browser: Browser;
  gzippedBytes(path: string): number;
  /** Runs `job` on an empty page of the server's, in a throttled tab of an idle browser, with nothing cached. */
  inFreshTab<Result>(job: (tab: Tab) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export async function openLab(files: Map<string, string>): Promise<Lab> {
  const gzipped = new Map([...files].map(([path, text]) => [path, gzipSync(text)]));
  const browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
  const wholeBrowser = await browser.newBrowserCDPSession();
  const server = createServer(({ url = '' }, response) => {
    if (!gzipped.has(url)) return response.writeHead(404).end();
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(gzipped.get(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    browser,
    gzippedBytes: (path) => gzipped.get(path).length,
    async inFreshTab(job) {
      const page = await browser.newPage({ baseURL, viewport: { width: 400, height: 640 } });
      try {
        // Starts the renderer process, whose cost would otherwise pad every time and flatter the ratios.
        await page.goto('/blank');
        await settle(wholeBrowser);
        const cdp = await page.context().newCDPSession(page);
        await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_THROTTLE });
        return await job({ page, cdp });
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Each name's results over `runs` rounds. The names take turns, and a different one goes first each round. */
export async function takeTurns<Name extends string, Result>(
  names: readonly Name[],
  runs: number,
  measure: (name: Name) => Promise<Result>,
): Promise<Record<Name, Result[]>> {
  const results = Object.fromEntries(names.map((name) => [name, []])) as Record<Name, Result[]>;
  for (let run = 0; run < runs; run++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(run + turn) % names.length];
      results[name].push(await measure(name));
    }
  }
  return results;
}
