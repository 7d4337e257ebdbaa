import { join } from 'node:path';
import { expect, test } from 'playwright/test';
import { phoneLink } from '../../../core/phone-link.js';
import { ROOT } from '../../../scripts/project.js';
import { ANSWERS } from '../../support/advisor.js';
import { closingFor, serve, WELCOME } from '../../support/hosts.js';
import { hostPhonePage } from '../../support/phone.js';
import { ENTER, openWebKit } from '../../support/webkit.js';

const LISTEN = `<!doctype html><script>
  window.heard = [];
  addEventListener('warmup-end', (event) => heard.push(event.detail));
  addEventListener('error', (event) => heard.push(event.message));
  addEventListener('unhandledrejection', (event) => heard.push(String(event.reason)));
</script>`;
const PAGES = {
  '/module': `${LISTEN}<script type="module" src="warmup-agent.js"></script>
    <warmup-agent client-name="Margaret Harlow"></warmup-agent>`,
  '/classic': `${LISTEN}<script src="warmup-agent.iife.js"></script>
    <warmup-agent pattern="4-6" rounds="1"></warmup-agent>`,
};

let site, webkit;

test.beforeAll(async () => {
  site = await serve(join(ROOT, 'dist'), { pages: PAGES });
  webkit = await openWebKit();
});

test.afterAll(async () => {
  site.close();
  await webkit?.close();
});

const elementIn = () =>
  (document.querySelector('phone-page')?.shadowRoot ?? document).querySelector('warmup-agent')?.shadowRoot;
const text = () => webkit.evaluate(`() => (${elementIn})()?.textContent.replace(/\\s+/g, ' ') ?? ''`);
const heard = () => webkit.evaluate(() => window.heard);

async function press(name: string) {
  await expect.poll(text).toContain(name);
  const button = await webkit.evaluate(
    `(name) => [...(${elementIn})().querySelectorAll('button')].find((each) => each.textContent.includes(name))`,
    name,
  );
  await webkit.click(button);
}

async function answerAt(path: string) {
  await webkit.goto(site.url + path);
  await expect.poll(text).toContain(WELCOME);
  await press("Yes, I'm ready");
  for (const answer of ANSWERS) await webkit.type(answer + ENTER);
}

test("the module reaches the closing, with the client's name", async () => {
  await answerAt('/module');
  await press("No thanks, I'm ready");
  await expect.poll(text).toContain(closingFor('Margaret Harlow'));
  expect(await heard()).toMatchObject([{ status: 'complete', branch: 'breath_no' }]);
});

test('the classic script breathes a round, with the ring moving', async () => {
  await answerAt('/classic');
  await press("Yes, let's do it");
  await press('Begin breathing');
  const animations = () =>
    document.querySelector('warmup-agent').shadowRoot.querySelector('[part~=ring]').getAnimations({ subtree: true })
      .length;
  await expect.poll(() => webkit.evaluate(animations)).toBeGreaterThan(0);
  await expect.poll(heard, { timeout: 30_000 }).toMatchObject([{ status: 'complete', didBreathe: true }]);
  expect(await text()).toContain('Your client is lucky');
});

test('the frame page reaches the closing', async () => {
  await answerAt(`/frame.html?origin=${site.url}`);
  await press("No thanks, I'm ready");
  await expect.poll(text).toContain(closingFor());
});

test('the phone page takes an update, and then runs with its host gone', async () => {
  const host = await hostPhonePage();
  try {
    await webkit.resize(390, 844);
    await webkit.goto(host.url);
    await webkit.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await host.publish({ companion: { identity: { name: 'Iris' } }, defaults: {}, locked: {} });
    await webkit.goto(`${host.url}index.html`);
    await expect.poll(text, { timeout: 30_000 }).toContain('Iris');
    await expect.poll(() => webkit.evaluate(() => caches.keys())).toHaveLength(1);
    host.close();

    await webkit.goto(phoneLink(host.url, 'to slow down'));
    await expect.poll(text).toContain('to slow down');
    expect(await webkit.evaluate(() => location.href)).toBe(host.url);
    await webkit.goto(`${host.url}index.html`);
    await press("Yes, I'm ready");
    for (const answer of ANSWERS) await webkit.type(answer + ENTER);
    await press("No thanks, I'm ready");
    await expect.poll(text).toContain('— Iris');
  } finally {
    host.remove();
  }
});
