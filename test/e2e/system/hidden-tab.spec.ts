// Playwright switches the throttling of hidden tabs off, so this starts a headed Chromium with no debugger, whose page
// drives itself. Run under Xvfb by .ci/checks/hidden-tab.sh.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'playwright/test';
import sirv from 'sirv';
import { findChromium, isRoot, OFFLINE_FLAGS } from '../../../scripts/chromium.js';
import { ROOT } from '../../../scripts/project.js';

async function breatheHidden() {
  const element = document.querySelector('warmup-agent');
  const root = element.renderRoot;
  async function press(name) {
    await element.updateComplete;
    [...root.querySelectorAll('button')].find((button) => button.textContent.trim() === name).click();
  }
  for (const name of ["Yes, I'm ready", 'first meeting', 'to slow down', 'heard']) {
    await press(name);
  }
  await press("Yes, let's do it");
  // A page that is hidden while it still counts as loading is spared for five minutes.
  await new Promise((resolve) => setTimeout(resolve, 10_000));
  await press('Begin breathing');
  const begunAt = Date.now();

  // The control: a plain chain of timers, which the browser should slow.
  let [lastTick, longestGap] = [begunAt, 0];
  const noteGap = () => (longestGap = Math.max(longestGap, Date.now() - lastTick));
  setInterval(() => (noteGap(), (lastTick = Date.now())), 1000);

  const observer = new MutationObserver(() => {
    const outcome = /Well done|We lost the rhythm/.exec(root.textContent)?.[0];
    if (!outcome) return;
    observer.disconnect();
    const result = { outcome, isHidden: document.hidden, longestGap: noteGap(), took: Date.now() - begunAt };
    void fetch('/result', { method: 'POST', body: JSON.stringify(result) });
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  open('about:blank', '_blank', 'noopener');
}

const PAGE = `<!doctype html><meta charset="utf-8"><script type="module" src="warmup-agent.js"></script>
  <warmup-agent rounds="4"></warmup-agent><script>onload = ${breatheHidden}</script>`;
const EXERCISE_MS = 4 * 19_000;

test('a silent exercise of over a minute keeps time in a hidden tab', async () => {
  test.setTimeout(240_000);
  const serveFile = sirv(join(ROOT, 'dist'), { dev: true });
  const server = createServer(async (request, response) => {
    if (request.url === '/') return response.setHeader('content-type', 'text/html').end(PAGE);
    if (request.url !== '/result') return serveFile(request, response);
    server.emit('result', await json(request));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const flags = [...OFFLINE_FLAGS, '--disable-popup-blocking', `--user-data-dir=${test.info().outputPath('profile')}`];
  if (isRoot()) flags.push('--no-sandbox');
  const browser = spawn(findChromium(), [...flags, `http://127.0.0.1:${server.address().port}/`], { stdio: 'ignore' });

  try {
    const [result] = await once(server, 'result', { signal: AbortSignal.timeout(200_000) });
    expect(result).toMatchObject({ outcome: 'Well done', isHidden: true });
    expect(result.longestGap, 'the browser really slowed its timers').toBeGreaterThan(5000);
    expect(result.took).toBeGreaterThanOrEqual(EXERCISE_MS - 1000);
    expect(result.took).toBeLessThan(EXERCISE_MS + 10_000);
  } finally {
    browser.kill();
    server.close().closeAllConnections();
  }
});
