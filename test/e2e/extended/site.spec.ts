import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test, type Page } from 'playwright/test';
import { buildSite, serveSite, type ServedSite } from '../../../scripts/site.js';

const SCRIPT = '<script type="module" src="/warmup-agent/warmup-agent.js"></script>';
const MARKUP = `"><img src=x onerror='alert(1)'> &amp; </script> Søn`;

let site: ServedSite;
let complaints: string[];

test.use({
  timezoneId: 'America/New_York',
  permissions: ['clipboard-read', 'clipboard-write'],
  reducedMotion: 'reduce',
});

test.beforeAll(async () => {
  await buildSite();
  site = await serveSite();
});

test.afterAll(() => site.close());

test.beforeEach(async ({ page }) => {
  complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  page.on('request', (request) => request.url().startsWith(site.url) || complaints.push(request.url()));
  await page.goto(site.url);
});

test.afterEach(() => expect(complaints, 'errors, warnings, and requests to other hosts').toEqual([]));

/** The attributes that a browser reads from the written tag, and those that the preview has. */
async function attributes(page: Page) {
  const read = (element: Element) =>
    Object.fromEntries(
      [...element.attributes]
        .filter(({ name }) => name !== 'id' && name !== 'style')
        .map(({ name, value }) => [name, value]),
    );
  const pasted = await page.context().newPage();
  await pasted.setContent(await page.locator('#tag').textContent());
  return {
    written: await pasted.locator('warmup-agent').evaluate(read),
    previewed: await page.locator('#preview').evaluate(read),
    elements: await pasted.locator('body *').count(),
  };
}

async function reachBreathingOffer(page: Page) {
  const preview = page.getByRole('group', { name: 'Preview' });
  await preview.getByRole('button', { name: "Yes, I'm ready" }).click();
  for (const answer of ['an annual review', 'to slow down', 'heard']) {
    await preview.getByRole('textbox').fill(answer);
    await preview.getByRole('textbox').press('Enter');
  }
  return preview;
}

for (const [colorScheme, width, height] of [
  ['light', 1280, 720],
  ['dark', 320, 568],
] as const) {
  test(`the ritual is on the first screen of an accessible page, in ${colorScheme} at ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
    await expect(page.locator('#ritual')).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('#ritual').getByRole('button', { name: "Yes, I'm ready" })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>(
      // The page shows the element twice, and each copy is a landmark of the same name. That is no WCAG rule.
      "axe.run({ rules: { 'target-size': { enabled: true }, 'landmark-unique': { enabled: false } } })",
    );
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  });
}

test('every link leads to a part of the page, to the docs or to the sample CRM', async ({ page }) => {
  const targets = await page.locator('a').evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  for (const target of targets) {
    if (target.startsWith('#')) await expect(page.locator(target)).toHaveCount(1);
    else await expect(await page.request.get(`${site.url}/${target}`)).toBeOK();
  }
  await page.getByRole('link', { name: 'See it in a CRM' }).click();
  await expect(page).toHaveTitle(/Sample CRM/);
});

test('the embedding guide is a page of the site, and its own links work', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole('link', { name: 'embedding guide' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Embedding');
  await expect(page.locator('h2#the-frame')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const target of await page
    .locator('a')
    .evaluateAll((links: HTMLAnchorElement[]) => links.map(({ href }) => href))) {
    if (target.startsWith(site.url)) await expect(await page.request.get(target)).toBeOK();
  }
});

test('the privacy policy has an address of its own, and is the privacy page', async ({ page }) => {
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy policy' }).click();
  await expect(page).toHaveURL(/\/docs\/firms\/privacy\.html$/);
  const source = readFileSync(new URL('../../../docs/firms/privacy.md', import.meta.url), 'utf8');
  await expect(page.getByRole('heading')).toHaveText(source.match(/(?<=^#+ ).+/gm));
});

test('the playground writes every attribute, keeps typed markup as text, and leaves defaults out', async ({ page }) => {
  await expect(page.locator('#tag')).toHaveText(`${SCRIPT}\n<warmup-agent phrasing="natural"></warmup-agent>`);
  await page.getByLabel('Client name').fill(MARKUP);
  await page.getByLabel('Meeting title').fill(' Annual review ');
  await page.getByLabel('Your record’s id').fill('A-1');
  await page.getByLabel('Meeting start').fill('2030-03-12T10:00');
  for (const [name, label] of Object.entries({ Pace: 'Brief', Phrasing: 'Natural', Theme: 'Dark', Pattern: 'Box' })) {
    await page.getByRole('combobox', { name }).selectOption({ label });
  }
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('10');
  for (const box of await page.getByRole('checkbox').all()) await box.check();

  const expected = {
    'client-name': MARKUP,
    'meeting-title': 'Annual review',
    'meeting-start': '2030-03-12T14:00:00Z',
    reference: 'A-1',
    pace: 'brief',
    phrasing: 'natural',
    theme: 'dark',
    pattern: 'box',
    rounds: '10',
    sound: '',
    spoken: '',
    discreet: '',
    'share-answers': '',
  };
  expect(await attributes(page)).toEqual({ written: expected, previewed: expected, elements: 1 });
  await expect(page.locator('#tag *')).toHaveCount(0);

  await page.getByRole('combobox', { name: 'Pattern' }).selectOption({ label: '4-7-8' });
  const { written, previewed } = await attributes(page);
  expect(written).toEqual({ ...expected, pattern: undefined, rounds: '4' });
  expect(previewed).toEqual(written);
});

test('the preview is live, its own sound switch reaches the tag, and its Report is shown', async ({ page }) => {
  await page.getByLabel('Client name').fill('Margaret');
  const preview = await reachBreathingOffer(page);
  await preview.getByRole('button', { name: "Yes, let's do it" }).click();
  await preview.getByRole('button', { name: 'Guide me with sound' }).click();
  await expect(page.locator('#tag')).toContainText(/client-name="Margaret"\s[^>]*\ssound/);
  await preview.getByRole('button', { name: 'Skip' }).click();
  await expect(preview.getByText('for Margaret to feel heard').first()).toBeVisible();
  await expect(page.locator('#report')).toContainText('"status": "complete"');
  await expect(page.locator('#report')).not.toContainText(/Margaret|slow down/);

  await page.getByRole('button', { name: 'Restart the preview' }).click();
  await expect(preview.getByRole('button', { name: "Yes, I'm ready" })).toBeVisible();
});

test('the copied tag and colour work under a strict policy', async ({ page }) => {
  await page.getByLabel('Brand colour').fill('#7a1f3d');
  const brandOf = (element) => getComputedStyle(element).getPropertyValue('--warmup-brand');
  expect(await page.locator('#preview').evaluate(brandOf)).toBe('#7a1f3d');
  await page.getByRole('button', { name: 'Copy the style' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const style = await page.evaluate(() => navigator.clipboard.readText());
  const tag = (await page.locator('#tag').textContent()).replace('/warmup-agent/', '/dist/');

  await page.route('**/host.css', (route) => route.fulfill({ contentType: 'text/css', body: style }));
  await page.route('**/host', (route) =>
    route.fulfill({
      contentType: 'text/html',
      headers: { 'content-security-policy': "default-src 'none'; script-src 'self'; style-src 'self'" },
      body: `<!doctype html><link rel="stylesheet" href="host.css">${tag}`,
    }),
  );
  await page.goto(`${site.url}/host`);
  await expect(page.getByRole('button', { name: "Yes, I'm ready" })).toBeVisible();
  expect(await page.locator('warmup-agent').evaluate(brandOf)).toBe('#7a1f3d');
});

test('the preview follows the pace, also after it has been used', async ({ page }) => {
  const preview = page.getByRole('group', { name: 'Preview' });
  const pace = page.getByRole('combobox', { name: 'Pace' });
  await pace.selectOption('quick');
  await preview.getByRole('button', { name: 'annual review' }).click();
  await pace.selectOption('breath');
  await expect(preview.getByText('One breath before you go in').first()).toBeVisible();
  await pace.selectOption('');
  await expect(preview.getByRole('button', { name: "Yes, I'm ready" })).toBeVisible();
});

test('a table in the docs has the whole width of a phone for each cell', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}/docs/firms/privacy.html`);
  const widths = await page.locator('td:visible').evaluateAll((cells) => cells.map((cell) => cell.clientWidth));
  expect(new Set(widths)).toEqual(new Set([328]));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the display face is the site’s own, and text does not wait for it', async ({ page }) => {
  const loaded = () =>
    page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ display }) => display));
  await expect.poll(loaded).toEqual(['swap', 'swap']);
});

test('Copy copies the tag, or selects it where there is no clipboard', async ({ page }) => {
  const tag = `${SCRIPT}\n<warmup-agent\n  phrasing="natural"\n  discreet\n></warmup-agent>`;
  await page.getByLabel('Discreet').check();
  await page.getByRole('button', { name: 'Copy the tag' }).click();
  await expect(page.locator('#copy-status')).toHaveText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(tag);

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.getByRole('button', { name: 'Copy the tag' }).click();
  await expect(page.locator('#copy-status')).toContainText('selected');
  expect(await page.evaluate(() => getSelection().toString())).toBe(tag);
});
