import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from 'playwright/test';
import { phoneLink } from '../../../core/phone-link.js';
import { writeFirmPhonePage } from '../../../scripts/kit/phone.js';
import { complaintsOf } from '../../support/hosts.js';
import { hostPhonePage } from '../../support/phone.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await hostPhonePage();
    await use(host);
    host.remove();
  },
});
test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

const button = (page, name) => page.getByRole('button', { name });
const isKept = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready));
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function answer(page, intention = 'to let the silence work') {
  await button(page, /ready/).click();
  for (const text of ['annual review', intention, 'calm']) {
    await page.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  }
  await button(page, 'No thanks').click();
}

test('it installs, asks only for its own files, and runs with its host gone', async ({ page, context, host }) => {
  const complaints = complaintsOf(page);
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(host.url);
  await isKept(page);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  host.close();

  await page.goto(`${host.url}index.html?from=home`);
  await expect(page.getByLabel('Pace')).toHaveValue('brief');
  expect(await page.locator('warmup-agent').boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
  await answer(page);
  await expect(page.locator('[part=closing]')).toContainText('heading into an annual review');
  expect(await page.evaluate(async () => (await document.fonts.load('italic 1em Newsreader')).length)).toBe(1);
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(complaints).toEqual([]);
});

test('it remembers the pace, the sound and pinned intentions, and no other answer', async ({ page, host }) => {
  await page.goto(host.url);
  await answer(page);
  await button(page, 'Keep in my intentions').click();
  await button(page, 'Start over').click();
  await page.getByLabel('Pace').selectOption('breath');
  await button(page, 'Guide me with sound').click();
  await page.reload();
  await expect(button(page, 'Sound on')).toBeVisible();
  await page.getByLabel('Pace').selectOption('quick');
  await expect(page.getByText('to let the silence work')).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage).map((text) => JSON.parse(text)))).toEqual([
    { pace: 'quick', sound: true, pinnedIntentions: ['to let the silence work'] },
  ]);
});

test('a sixth pinned intention takes the place of none until the advisor picks one', async ({ page, host }) => {
  const five = ['to ask', 'to wait', 'to smile', 'to breathe', 'to thank'];
  const pinned = () => page.evaluate(() => JSON.parse(localStorage['warmup-phone']).pinnedIntentions);
  await page.addInitScript((each) => (localStorage['warmup-phone'] = JSON.stringify({ pinnedIntentions: each })), five);
  await page.goto(host.url);
  await answer(page, 'to listen');
  await button(page, 'Keep in my intentions').click();
  await expect(page.getByText('You can keep five intentions')).toBeInViewport();
  expect(await pinned()).toEqual(five);
  await button(page, 'to smile').click();
  await expect(button(page, 'Keep in my intentions')).toHaveAttribute('aria-pressed', 'true');
  expect(await pinned()).toEqual(['to ask', 'to wait', 'to breathe', 'to thank', 'to listen']);
});

test('a link opens it ready to breathe with its intention, which leaves the address', async ({ page, host }) => {
  for (const intention of ['to listen & <b>wait</b> 100%', 'être là, même ouvert']) {
    await page.goto(phoneLink(host.url, intention));
    await expect(page.getByText(intention)).toBeVisible();
    await expect(button(page, 'Begin breathing')).toBeVisible();
    expect(page.url()).toBe(host.url);
  }
  expect(await page.evaluate(() => navigation.entries().map(({ url }) => url))).not.toContainEqual(
    expect.stringContaining('#'),
  );
  await page.reload();
  await expect(page.getByLabel('Pace')).toHaveValue('brief');
});

test('an update waits for the run to end, and then the firm’s rules hold offline', async ({ page, host }) => {
  await page.goto(host.url);
  await isKept(page);
  await page.reload();
  const cacheNames = () => page.evaluate(() => caches.keys());
  const [first] = await cacheNames();
  await answer(page);

  const companion = { identity: { name: 'Iris' }, guardrails: { notice: 'This is not advice.' } };
  await host.publish({ companion, defaults: {}, locked: { pace: 'full' } });
  await comeBack(page);
  await expect.poll(cacheNames).toEqual([expect.not.stringContaining(first)]);
  await expect(page.locator('[part=closing]')).toBeVisible();

  host.close();
  await button(page, 'Start over').click();
  await comeBack(page);
  await expect(page.getByText('This is not advice.')).toBeVisible();
  await expect(page.locator('[part=header]')).toContainText('Iris');
  await expect(page.getByLabel('Pace')).toHaveCount(0);
});

test('a kit’s page obeys the firm’s lock, even from a link, and holds no other policy', async ({ page, host }) => {
  const companion = JSON.stringify({ identity: { name: 'Iris' }, variables: { session_locked: true } });
  const secret = 'https://calendar.firm.example/secret';
  await writeFirmPhonePage(host.folder, {
    companion,
    feedAddresses: [secret],
    modelUrl: secret,
    locked: ['companion'],
  });
  expect(readFileSync(join(host.folder, 'main.js'), 'utf8')).not.toContain(secret);
  await page.goto(phoneLink(host.url, 'to slow down'));
  await expect(page.locator('[part=header]')).toContainText('Iris');
  await expect(page.locator('[part=message]')).toBeVisible();
  await expect(button(page, /Begin|ready/)).toHaveCount(0);
});

test('a firm that bars keeping answers bars pinning on the phone', async ({ page, host }) => {
  await writeFirmPhonePage(host.folder, { answerHistory: false, locked: ['answerHistory'] });
  await page.goto(host.url);
  await answer(page);
  await expect(page.locator('[part=closing]')).toContainText('an annual review');
  await expect(button(page, 'Keep in my intentions')).toHaveCount(0);
});

test('a half-uploaded update leaves the last version working', async ({ page, host }) => {
  await page.goto(host.url);
  await isKept(page);
  // The page's own look for an update must be over first.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const script = join(host.folder, 'main.js');
  const lastScript = readFileSync(script);
  await host.publish({ companion: { identity: { name: 'Iris' } }, defaults: {}, locked: {} });
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
  writeFileSync(script, lastScript);
  expect(await update()).toBe('redundant');
  rmSync(script);
  expect(await update()).toBe('redundant');
  host.close();
  await page.reload();
  await expect(page.locator('[part=header]')).toContainText('Lydia');
});

test('the text box stays above a keyboard that covers the page', async ({ page, host }) => {
  await page.goto(host.url);
  await button(page, /ready/).click();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 480 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  const { y, height } = await page.getByRole('textbox').boundingBox();
  expect(y + height).toBeLessThanOrEqual(480);
});

test.describe('on a phone in Canadian French', () => {
  test.use({ locale: 'fr-CA' });
  test('the page is in French', async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(page.getByLabel('Rythme')).toBeVisible();
  });

  test('a firm’s language holds, for the name on the home screen too', async ({ page, context, host }) => {
    await writeFirmPhonePage(host.folder, { language: 'es' });
    await page.goto(host.url);
    await expect(page.getByLabel('Ritmo')).toBeVisible();
    const { data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect(JSON.parse(data)).toMatchObject({ lang: 'es', name: 'Preparación' });
  });
});
