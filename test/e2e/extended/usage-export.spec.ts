import { expect, test, type Page } from 'playwright/test';
import { buildSite, serveSite, type ServedSite } from '../../../scripts/site.js';
import { startCollector, type Collector } from '../../support/collector.js';

const ANSWERS = ['an annual review', 'to slow down', 'heard'];

let site: ServedSite;
let collector: Collector;

test.beforeAll(async () => {
  await buildSite();
  site = await serveSite();
});

test.afterAll(() => site.close());

test.beforeEach(async ({ page }) => {
  collector = await startCollector();
  await page.goto(`${site.url}/crm/?inline`);
  await page.evaluate(async (endpoint) => {
    const { exportUsage } = await import('/dist/usage.js');
    const element = document.querySelector('warmup-agent');
    element.setAttribute('share-answers', '');
    element.setAttribute('meeting-title', 'Harlow estate plan');
    exportUsage(element, { endpoint });
    // Cookies ignore the port, so the collector would be sent this one.
    document.cookie = 'advisor=signed-in';
  }, collector.origin);
  await page.getByRole('button', { name: "Yes, I'm ready" }).click();
});

test.afterEach(() => collector.close());

async function complete(page: Page) {
  for (const answer of ANSWERS) {
    await page.getByRole('textbox').fill(answer);
    await page.getByRole('textbox').press('Enter');
  }
  await page.getByRole('button', { name: "No thanks, I'm ready" }).click();
}

const methods = () => collector.requests.map(({ method }) => method);

test('a completed run reaches another origin with no answer, title, cookie or referrer', async ({ page }) => {
  await complete(page);
  await expect.poll(() => collector.records).toMatchObject([{ 'warmup.status': 'complete' }]);
  expect(methods()).toEqual(['OPTIONS', 'POST']);
  const everything = JSON.stringify(collector.requests);
  for (const secret of [...ANSWERS, 'Harlow', 'signed-in', 'referer']) expect(everything).not.toContain(secret);
});

const DEPARTURES: Record<string, (page: Page) => Promise<unknown>> = {
  'the tab closes': (page) => page.close({ runBeforeUnload: true }),
  'the page navigates': (page) => page.goto(`${site.url}/crm/calendar/`),
  'the element is removed': (page) => page.locator('warmup-agent').evaluate((element) => element.remove()),
};

for (const [departure, depart] of Object.entries(DEPARTURES)) {
  test(`an abandoned run arrives, past its preflight, when ${departure}`, async ({ page }) => {
    await depart(page);
    await expect.poll(() => collector.records).toMatchObject([{ 'warmup.abandoned_at': 'QUESTION_1' }]);
    expect(methods()).toEqual(['OPTIONS', 'POST']);
  });
}

test('a Report that waits for a retry gets a last try as the tab closes', async ({ page }) => {
  collector.behave = () => ({ status: 429, headers: { 'Retry-After': '600' } });
  const refusal = page.waitForResponse(collector.endpoint);
  await complete(page);
  await refusal;
  collector.behave = () => ({});
  // By the end of a click the page has taken in the refusal.
  await page.getByRole('button', { name: 'Start over' }).click();
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => collector.records).toMatchObject([{ 'warmup.status': 'complete' }]);
});
