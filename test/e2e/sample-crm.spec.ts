import axe from 'axe-core';
import { expect, test, type Page } from 'playwright/test';
import { buildSite, serveSite, type ServedSite } from '../../scripts/site.js';

const NOW = new Date('2026-03-10T09:52:00-04:00');
const ANSWERS = ['an annual review', 'to slow down', 'heard'];

let site: ServedSite;
let complaints: string[];

test.use({ timezoneId: 'America/New_York' });

test.beforeAll(async () => {
  await buildSite();
  site = await serveSite();
});

test.afterAll(() => site.close());

test.beforeEach(async ({ page }) => {
  complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('request', (request) => request.url().startsWith(site.url) || complaints.push(request.url()));
  await page.clock.install({ time: NOW });
  await page.goto(`${site.url}/crm`);
});

test.afterEach(() => expect(complaints, 'errors, and requests to other hosts').toEqual([]));

const pill = (page: Page) => page.getByRole('button', { name: 'Warm up' });

async function answerTheQuestions(page: Page) {
  await page.getByRole('button', { name: "Yes, I'm ready" }).click();
  for (const answer of ANSWERS) {
    await page.getByRole('textbox').fill(answer);
    await page.getByRole('textbox').press('Enter');
  }
}

function heard(page: Page) {
  return page.getByRole('region', { name: 'What this page hears' }).getByRole('listitem');
}

async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

test('the launcher reaches the closing without breathing, and the page hears no answer', async ({ page }) => {
  await expect(pill(page)).toContainText('in 8 minutes');
  await pill(page).click();
  await expect(page.getByText("Hi. I'm glad you're here.")).toBeVisible();
  await expect(heard(page)).toHaveText([/^warmup-due/]);
  await answerTheQuestions(page);
  await page.getByRole('button', { name: "No thanks, I'm ready" }).click();

  await expect(page.getByText('the space you create for your client to feel heard.').first()).toBeVisible();
  await expect(heard(page).nth(1)).toContainText('warmup-start');
  await expect(heard(page).last()).toContainText(/warmup-end.*"complete".*"breath_no"/);
  const events = (await heard(page).allTextContents()).join();
  for (const answer of ANSWERS) expect(events).not.toContain(answer);
});

test('in the inline form, three rounds of breathing reach the other closing', async ({ page }) => {
  await page.getByRole('switch', { name: 'Show the warm-up inline' }).check();
  await expect(pill(page)).toHaveCount(0);
  await answerTheQuestions(page);
  await page.getByRole('button', { name: "Yes, let's do it" }).click();
  await page.getByRole('button', { name: 'Begin breathing' }).click();
  await page.clock.runFor(60_000);

  await expect(page.getByText('Your client is lucky to have someone').first()).toBeVisible();
  await expect(heard(page).last()).toContainText(/warmup-end.*"didBreathe":true/);
});

test("the switch gives the element the client's name, and takes it back", async ({ page }) => {
  const useName = page.getByRole('switch', { name: 'Use this client’s name' });
  await useName.check();
  await expect(page.locator('warmup-agent')).toHaveAttribute('client-name', 'Margaret Harlow');
  await useName.uncheck();
  await expect(page.locator('warmup-agent')).not.toHaveAttribute('client-name');
});

test("the calendar shows the client's meeting in week, month and list", async ({ page }) => {
  await expect(page.getByRole('region', { name: 'Next meeting' })).toContainText(/Tuesday,? 10:00\sAM/);
  await page.getByRole('link', { name: 'See calendar' }).click();
  for (const view of ['Week', 'Month', 'List']) {
    await page.getByRole('button', { name: view, exact: true }).click();
    await expect(page.locator('.fc-event', { hasText: 'Harlow annual review' })).toContainText('10');
  }
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
] as const) {
  test(`both pages are accessible in ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 800 });
    await page.reload();
    await expect(pill(page)).toBeVisible();
    await expectAccessible(page);
    await pill(page).click();
    await expectAccessible(page);
    await page.goto(`${site.url}/crm/?inline`);
    await expectAccessible(page);
    await page.goto(`${site.url}/crm/calendar/`);
    await expectAccessible(page);
  });
}

test('the site takes a free port when the one it prefers is busy', async ({ page }) => {
  const second = await serveSite(Number(new URL(site.url).port));
  const response = await page.request.get(`${second.url}/dist/warmup-agent.js`);
  await second.close();
  expect(second.url).not.toBe(site.url);
  expect(response.status()).toBe(200);
});
