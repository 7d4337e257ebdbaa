// Drives examples/, which .ci/checks/hosts.sh installs and builds.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test, type Page } from 'playwright/test';
import { ROOT } from '../../../scripts/project.js';
import { answerAll, ANSWERS, breathe, button } from '../../support/advisor.js';
import { closingFor, complaintsOf, completeRitual, serve, WELCOME } from '../../support/hosts.js';

const HOSTILE_CSS = `
  html { font-size: 4px !important; }
  body { max-inline-size: 448px; }
  * { color: red !important; font: italic 40px/4 cursive !important; letter-spacing: 1em !important;
      text-transform: uppercase !important; text-align: right !important; white-space: nowrap !important;
      text-indent: 5em !important; text-shadow: 2px 2px blue !important; box-sizing: content-box !important; }
  button, input, p, section { display: none !important; }`;

let site;
let complaints: string[];

test.beforeAll(async () => {
  site = await serve(join(ROOT, 'examples/dist'), {
    pages: {
      '/dynamics/': '<iframe src="warmup.html" width="400" height="600"></iframe><script src="form.js"></script>',
    },
  });
});
test.afterAll(() => site.close());
test.beforeEach(({ page }) => void (complaints = complaintsOf(page)));
test.afterEach(() => expect(complaints).toEqual([]));

const activity = (page: Page) => page.getByRole('list', { name: 'Activity' }).getByRole('listitem');
const follow = (page: Page, name: string) => page.getByRole('link', { name }).click();

test.describe('plain HTML under a strict CSP with Trusted Types', () => {
  test.beforeEach(({ page }) => page.goto(`${site.url}/html/`));

  test("typing sets off none of the host's shortcuts, which still work outside", async ({ page }) => {
    await button(page, "Yes, I'm ready").click();
    for (const words of ANSWERS) await page.getByRole('textbox').pressSequentially(`${words}\n`);
    await button(page, "No thanks, I'm ready").click();
    await expect(page.getByText(closingFor('Margaret Harlow')).first()).toBeVisible();
    await expect(activity(page)).toHaveText(['Warm-up complete']);
    await page.getByRole('heading', { name: 'Margaret Harlow' }).click();
    await page.keyboard.press('n');
    await expect(activity(page)).toHaveText(['Warm-up complete', 'New note']);
  });

  test('breathes through to the other closing', async ({ page }) => {
    await answerAll(page);
    await breathe(page);
    await expect(page.getByText('Margaret Harlow is lucky').first()).toBeVisible();
  });

  test('hostile CSS in the host changes no style of anything inside', async ({ page }) => {
    const stylesInside = () =>
      page.locator('warmup-agent').evaluate(({ shadowRoot }) => {
        for (const animation of shadowRoot.getAnimations()) animation.finish();
        return [...shadowRoot.querySelectorAll('*')].map((node) => {
          const style = getComputedStyle(node);
          return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`).join('\n');
        });
      });
    await answerAll(page, [ANSWERS[0]]);
    await page.mouse.move(0, 0);
    const before = await stylesInside();
    await page.evaluate(
      async (css) => void document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(css)),
      HOSTILE_CSS,
    );
    await expect(page.getByRole('heading', { name: 'Margaret Harlow' })).toHaveCSS('color', 'rgb(255, 0, 0)');
    expect(await stylesInside()).toEqual(before);
  });

  test('mirrors in a right-to-left page', async ({ page }) => {
    const element = page.locator('warmup-agent');
    async function edges() {
      const [outer, inner] = [await element.boundingBox(), await element.getByText('Lydia').first().boundingBox()];
      return { left: inner.x - outer.x, right: outer.x + outer.width - inner.x - inner.width };
    }
    const { left } = await edges();
    await page.evaluate(() => (document.dir = 'rtl'));
    expect((await edges()).right).toBeCloseTo(left, 0);
    await completeRitual(page, 'Margaret Harlow');
    await expect(page.getByText(closingFor('Margaret Harlow')).first()).toBeInViewport();
  });
});

for (const host of ['react', 'react-18', 'vue', 'salesforce', 'frame']) {
  test.describe(host, () => {
    const scopeOf = (page: Page) => (host === 'frame' ? page.frameLocator('iframe') : page);
    test.beforeEach(({ page }) => page.goto(`${site.url}/${host}/`));

    test("completes with the client's name, and the next client's page shows nothing of it", async ({ page }) => {
      await completeRitual(scopeOf(page), 'Margaret Harlow');
      await follow(page, 'Second client');
      await expect(scopeOf(page).getByText(/Harlow|to slow down/)).toHaveCount(0);
      await expect(activity(page)).toHaveText(['Warm-up complete']);
    });

    test('a change of client mid-ritual restarts it', async ({ page }) => {
      await answerAll(scopeOf(page), ['about the Harlow estate']);
      await follow(page, 'Second client');
      await expect(activity(page)).toHaveText(['Warm-up abandoned']);
      await expect(scopeOf(page).getByText('Harlow')).toHaveCount(0);
      await completeRitual(scopeOf(page), 'Daniel Okafor');
      await expect(activity(page)).toHaveText(['Warm-up abandoned', 'Warm-up complete']);
    });
  });
}

for (const host of ['react', 'react-18', 'vue', 'salesforce']) {
  test(`${host}: a route change mid-ritual sends the host one abandoned Report`, async ({ page }) => {
    await page.goto(`${site.url}/${host}/`);
    await answerAll(page, [ANSWERS[0]]);
    await follow(page, 'Reports');
    await expect(activity(page)).toHaveText(['Warm-up abandoned']);
    await follow(page, 'First client');
    await completeRitual(page, 'Margaret Harlow');
    await expect(activity(page)).toHaveText(['Warm-up abandoned', 'Warm-up complete']);
  });
}

for (const host of ['react', 'react-18', 'vue']) {
  test(`${host}: the optional parts are still loaded on demand after bundling`, async ({ page }) => {
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(request.url()));
    await page.goto(`${site.url}/${host}/#reports`, { waitUntil: 'networkidle' });
    scripts.length = 0;
    await follow(page, 'First client');
    await expect.poll(() => scripts.join()).toMatch(/\/assets\/.+\.js/);
  });
}

for (const [host, folder, version] of [
  ['react', 'examples', '19'],
  ['react-18', 'examples/react-18', '18'],
]) {
  const node = (...args: string[]) =>
    execFileSync(process.execPath, args, { cwd: join(ROOT, folder), encoding: 'utf8' });

  test(`${host}: each warm-up is logged under the record that it began on`, async ({ page }) => {
    await page.goto(`${site.url}/${host}/`);
    await answerAll(page, [ANSWERS[0]]);
    await follow(page, 'Second client');
    await expect(activity(page)).toHaveAttribute('data-record', '003000000000001AAA');
    await completeRitual(page, 'Daniel Okafor');
    await expect(activity(page).last()).toHaveAttribute('data-record', '003000000000002AAA');
  });

  test(`${host}: the advisor's mute outlasts a render of the host, until the prop changes`, async ({ page }) => {
    const contents = `
      import { createElement, createRef, version } from 'react';
      import { flushSync } from 'react-dom';
      import { createRoot } from 'react-dom/client';
      import { WarmupAgent } from 'warmup-agent/react';
      const [root, ref] = [createRoot(document.body.appendChild(document.createElement('div'))), createRef()];
      window.show = (props) => {
        flushSync(() => root.render(createElement(WarmupAgent, { pace: 'breath', ref, ...props })));
        return [version.split('.')[0], ref.current.sound];
      };`;
    const stdin = { contents, resolveDir: join(ROOT, folder) };
    await page.addScriptTag({ content: buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text });
    const show = (props) => page.evaluate((given) => window.show(given), props);
    expect(await show({ sound: true })).toEqual([version, true]);
    await button(page, 'Sound on').click();
    expect(await show({ sound: true, theme: 'dark' })).toEqual([version, false]);
    await show({ sound: false });
    expect(await show({ sound: true })).toEqual([version, true]);
  });

  test(`${host}: a launcher is due once, and opens by its ref`, async ({ page }) => {
    const contents = `
      import { createElement, createRef } from 'react';
      import { createRoot } from 'react-dom/client';
      import { WarmupAgent } from 'warmup-agent/react';
      const [ref, meetingStart] = [createRef(), new Date(Date.now() + 8 * 60_000).toISOString()];
      const onWarmupDue = () => ((document.title += 'due'), ref.current.show());
      createRoot(document.body.appendChild(document.createElement('div'))).render(
        createElement(WarmupAgent, { display: 'launcher', leadMinutes: 10, meetingStart, onWarmupDue, ref }),
      );`;
    const stdin = { contents, resolveDir: join(ROOT, folder) };
    await page.addScriptTag({ content: buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text });
    await completeRitual(page);
    await expect(page.locator('warmup-agent')).toHaveCSS('height', '44px');
    await expect(page).toHaveTitle('due');
  });

  test(`${host}: renders on a server, with no warning and no client's name`, () => {
    const script = `
      import { createElement, version } from 'react';
      import { renderToString } from 'react-dom/server';
      import { WarmupAgent } from 'warmup-agent/react';
      console.error = console.warn = console.log;
      const props = { className: 'wide', clientName: 'Margaret Harlow', onWarmupEnd() {} };
      console.log(version.split('.')[0], renderToString(createElement(WarmupAgent, props)));`;
    expect(node('--no-warnings', '--input-type=module', '--eval', script)).toBe(
      `${version} <warmup-agent class="wide"></warmup-agent>\n`,
    );
  });

  test(`${host}: strict TSX takes the component and the bare tag, and refuses their misuse`, () => {
    const project = join(ROOT, folder, 'node_modules/.consumer');
    cpSync(join(ROOT, 'test/fixtures/react-consumer'), project, { recursive: true });
    const options = ['--ignoreConfig', '--noEmit', '--strict', '--exactOptionalPropertyTypes', '--jsx', 'react-jsx'];
    const files = ['component.tsx', `tag-${version}.tsx`].map((name) => join(project, name));
    expect(node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...options, ...files)).toBe('');
  });
}

test("the frame's example lets it keep the screen awake", async ({ page }) => {
  await page.goto(`${site.url}/frame/`);
  await expect(page.locator('iframe')).toHaveAttribute('allow', 'screen-wake-lock');
});

test('salesforce: runs by keyboard in a closed shadow root', async ({ page }) => {
  await page.goto(`${site.url}/salesforce/?closed`);
  const element = page.locator('warmup-agent');
  // Locators cannot see into a closed root.
  const text = () => element.evaluate((node) => node.renderRoot.textContent.replace(/\s+/g, ' '));
  async function press(name: string) {
    await element.evaluate((node, name) => {
      [...node.renderRoot.querySelectorAll('button')].find((button) => button.textContent.includes(name)).focus();
    }, name);
    await page.keyboard.press('Enter');
  }

  await expect.poll(text).toContain(WELCOME);
  await expect(element).toHaveJSProperty('shadowRoot', null);
  await press("Yes, I'm ready");
  for (const words of ANSWERS) await page.keyboard.type(`${words}\n`);
  await page.keyboard.press('Tab');
  await press("No thanks, I'm ready");
  await expect.poll(text).toContain(closingFor('Margaret Harlow'));
  await expect(activity(page)).toHaveText(['Warm-up complete']);
});

test('salesforce: says so when the static resource is missing', async ({ page }) => {
  await page.route('**/warmup-agent.iife.js', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site.url}/salesforce/`);
  await expect(page.getByRole('alert')).toContainText('static resource warmupAgent');
  expect(complaints.splice(0).join()).toContain('404');
});

test("dynamics: the form script hands the contact's name through the web resource", async ({ page }) => {
  await page.goto(`${site.url}/dynamics/`);
  const returned = await page.evaluate(() => {
    const form = {
      getControl: () => ({ getContentWindow: async () => window[0] }),
      data: { entity: { getPrimaryAttributeValue: () => 'Margaret Harlow', getId: () => 'A-1' } },
    };
    return typeof window.Warmup.onLoad({ getFormContext: () => form });
  });
  expect(returned, 'a promise would hold up the form').toBe('undefined');
  await completeRitual(page.frameLocator('iframe').frameLocator('iframe'), 'Margaret Harlow');
});
