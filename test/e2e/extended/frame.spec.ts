import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test, type Page } from 'playwright/test';
import { ROOT } from '../../../scripts/project.js';
import { answerAll, ANSWERS } from '../../support/advisor.js';
import { complaintsOf, completeRitual, serve, STRICT_CSP, WELCOME } from '../../support/hosts.js';

const DIST = join(ROOT, 'dist');
const PARENT = `<!doctype html><script>
  window.heard = [];
  addEventListener('message', (event) => heard.push(event.data));
</script><body></body>`;
const MARGARET = {
  version: 1,
  source: 'test',
  clientName: 'Margaret Harlow',
  meeting: { title: 'Harlow estate review', start: '2099-01-01T10:00:00Z' },
};

let frames, crm, otherSite;

test.beforeAll(async () => {
  frames = await serve(DIST, { headers: { 'content-security-policy': STRICT_CSP } });
  crm = await serve(DIST, { pages: { '/': PARENT } });
  otherSite = await serve(DIST, { pages: { '/': PARENT } });
});

test.afterAll(() => [frames, crm, otherSite].forEach((server) => server.close()));

function addFrame(page: Page, src: string) {
  return page.evaluate(async (src) => {
    const frame = Object.assign(document.createElement('iframe'), { src, width: 380, height: 600 });
    await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded));
  }, src);
}

async function embed(page: Page, { parent = crm.url, origin = crm.url, options = '' } = {}) {
  await page.goto(parent);
  await addFrame(page, `${frames.url}/frame.html?origin=${origin}${options}`);
  return page.frameLocator('iframe >> nth=0');
}

const post = (page: Page, message: unknown) => page.evaluate((data) => window[0].postMessage(data, '*'), message);
const hand = (page: Page, handoff: unknown) => post(page, { type: 'warmup-handoff', handoff });
const heard = (page: Page) => page.evaluate<{ type: string; detail: unknown }[]>('heard');
const details = async (page: Page, type: string) =>
  (await heard(page)).filter((message) => message.type === type).map(({ detail }) => detail);

test('takes a Handoff and sends the events, with no answer or name, under a strict CSP', async ({ page }) => {
  const complaints = complaintsOf(page);
  const frame = await embed(page);
  await expect.poll(() => heard(page)).toEqual([{ type: 'warmup-ready', detail: null }]);
  await hand(page, MARGARET);
  await completeRitual(frame, 'Margaret Harlow');

  await expect.poll(() => details(page, 'warmup-end')).toMatchObject([{ status: 'complete', branch: 'breath_no' }]);
  const types = new Set((await heard(page)).map(({ type }) => type));
  expect([...types]).toEqual(['warmup-ready', 'warmup-start', 'warmup-stage', 'warmup-end']);
  for (const secret of [...ANSWERS, 'Harlow']) expect(JSON.stringify(await heard(page))).not.toContain(secret);
  expect(complaints).toEqual([]);
});

test('speaks the language of its address, and then the one that its parent sends', async ({ page }) => {
  const frame = await embed(page, { options: '&lang=fr-CA' });
  await frame.getByRole('button', { name: 'Oui, allons-y' }).click();
  await post(page, { type: 'warmup-language', lang: 'es' });
  await expect(frame.getByRole('textbox', { name: '¿Qué tipo de reunión te espera?' })).toBeVisible();
  expect(await details(page, 'warmup-end')).toEqual([]);
});

test('the classic script has the languages in it', async ({ page }) => {
  await page.goto(crm.url);
  await page.addScriptTag({ url: '/warmup-agent.iife.js' });
  await page.evaluate(() => (document.body.innerHTML = '<div lang="es"><warmup-agent></warmup-agent></div>'));
  await expect(page.getByRole('button', { name: 'Sí, empecemos' })).toBeVisible();
});

test("a click on the welcome takes the typing from the parent's field to the first question", async ({ page }) => {
  const frame = await embed(page);
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await frame.getByRole('button', { name: "Yes, I'm ready" }).click();
  await page.keyboard.type('an annual review');
  await expect(frame.getByRole('textbox')).toHaveValue('an annual review');
  await expect(page.locator('textarea')).toHaveValue('');
});

test('a new Handoff restarts, and clears what it omits', async ({ page }) => {
  const frame = await embed(page);
  await hand(page, MARGARET);
  await answerAll(frame, []);
  await expect(frame.getByRole('button', { name: 'estate review' })).toBeVisible();
  await hand(page, { version: 1, source: 'test', clientName: null, meeting: null });

  await expect.poll(() => details(page, 'warmup-end')).toMatchObject([{ status: 'abandoned' }]);
  await answerAll(frame, []);
  await expect(frame.getByRole('textbox')).toBeVisible();
  await expect(frame.getByText(/Harlow|estate/)).toHaveCount(0);
  await hand(page, { version: 1, source: 'test' });
  await completeRitual(frame, 'your client');
});

test('refuses a bad Handoff by name, keeps nothing of the last client, and passes over other messages', async ({
  page,
}) => {
  const frame = await embed(page);
  await hand(page, { ...MARGARET, reference: 'A-1' });
  await answerAll(frame, [ANSWERS[0]]);
  for (const other of [null, 'text', { type: 'resize' }]) await post(page, other);
  await expect(frame.getByText(ANSWERS[0]).first()).toBeVisible();
  await hand(page, { ...MARGARET, version: 2, reference: 'B-2' });
  await hand(page, { ...MARGARET, clientName: 7, meeting: { title: 'Review' } });
  await hand(page, undefined);

  await expect
    .poll(() => details(page, 'warmup-error'))
    .toEqual([
      { message: 'Handoff refused: version must be 1.', reference: 'B-2' },
      { message: 'Handoff refused: meeting.start is missing; clientName must be string.' },
      { message: 'Handoff refused: the value is missing.' },
    ]);
  expect(await details(page, 'warmup-end')).toMatchObject([{ status: 'abandoned', reference: 'A-1' }]);
  await expect(frame.getByText(ANSWERS[0])).toHaveCount(0);
  await completeRitual(frame, 'your client');
  await expect(frame.getByText(/Harlow|estate/)).toHaveCount(0);
  await expect.poll(() => details(page, 'warmup-end')).toHaveLength(2);
  expect((await details(page, 'warmup-end'))[1]).not.toHaveProperty('reference');
});

test('a parent at another origin is neither heard nor told', async ({ page }) => {
  const complaints = complaintsOf(page);
  const frame = await embed(page, { parent: otherSite.url });
  await hand(page, MARGARET);
  await expect.poll(() => complaints.join()).toContain(`ignoring a Handoff from ${otherSite.url}`);
  await completeRitual(frame, 'your client');
  expect(await heard(page)).toEqual([]);
});

test('another window of the right origin is not heard', async ({ page }) => {
  const complaints = complaintsOf(page);
  const frame = await embed(page);
  await addFrame(page, crm.url);
  const sibling = page.frames().at(-1);
  await sibling.evaluate((handoff) => parent[0].postMessage({ type: 'warmup-handoff', handoff }, '*'), MARGARET);
  await expect.poll(() => complaints.join()).toContain('ignoring a Handoff');
  await expect(frame.locator('warmup-agent')).not.toHaveJSProperty('clientName', MARGARET.clientName);
});

test('options come from the address, and names never do', async ({ page }) => {
  const options = '&theme=dark&share-answers&client-name=Margaret&meeting-title=Harlow';
  const frame = await embed(page, { origin: `${crm.url.toUpperCase()}/`, options });
  await expect(frame.locator('warmup-agent')).toHaveJSProperty('theme', 'dark');
  await expect(frame.locator('warmup-agent')).not.toHaveAttribute('meeting-title');
  await completeRitual(frame, 'your client');
  await expect.poll(() => details(page, 'warmup-end')).toMatchObject([{ answers: { clientFeeling: 'heard' } }]);
});

test('a frame that leaves mid-ritual reports the run as abandoned', async ({ page }) => {
  await answerAll(await embed(page), [ANSWERS[0]]);
  await page.locator('iframe').evaluate((frame: HTMLIFrameElement) => (frame.src = 'about:blank'));
  await expect.poll(() => details(page, 'warmup-end')).toMatchObject([{ status: 'abandoned' }]);
});

test('refuses an address that does not name one origin, and says why', async ({ page }) => {
  const refusals = {
    'must name the origin': ['', 'origin='],
    'exactly one origin': ['origin=*', 'origin=https://*.example.com', 'origin=https://a.test&origin=https://b.test'],
    'a scheme and a host': [
      'null',
      '/',
      'a.test',
      'https://a.test/crm',
      'https://a.test,b.test',
      'https://a.test:99999',
    ].map((origin) => `origin=${origin}`),
  };
  for (const [reason, queries] of Object.entries(refusals)) {
    for (const query of queries) {
      await page.goto(`${frames.url}/frame.html?${query}`);
      await expect(page.getByRole('alert'), query).toContainText(reason);
      await expect(page.locator('warmup-agent')).toHaveCount(0);
    }
  }
});

test('the page fills its frame and passes axe, set up or not', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  for (const [query, text] of [
    [`origin=${crm.url}`, WELCOME],
    ['', 'not set up'],
  ]) {
    await page.goto(`${crm.url}/frame.html?${query}`);
    await expect(page.getByText(text).first()).toBeVisible();
    await page.evaluate(axe.source);
    expect((await page.evaluate<axe.AxeResults>('axe.run({ preload: false })')).violations).toEqual([]);
    expect(
      await page.evaluate('[document.documentElement.scrollWidth, document.documentElement.scrollHeight]'),
    ).toEqual([320, 480]);
  }
});
