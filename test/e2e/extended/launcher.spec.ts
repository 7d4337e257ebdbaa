// The launcher as the package ships it, in a page with a strict Content Security Policy.
import { join } from 'node:path';
import { expect, test } from 'playwright/test';
import { ROOT } from '../../../scripts/project.js';
import { complaintsOf, completeRitual, serve, STRICT_CSP } from '../../support/hosts.js';

const MODULE = '<script type="module" src="/warmup-agent.js"></script>';
const CLASSIC = '<script src="/warmup-agent.iife.js"></script>';
const LAUNCHER = '<warmup-agent display="launcher" meeting-start="2026-03-10T14:00:00Z"></warmup-agent>';

let site;

test.beforeAll(async () => {
  site = await serve(join(ROOT, 'dist'), {
    headers: { 'content-security-policy': STRICT_CSP },
    pages: {
      '/module': `<!doctype html>${MODULE}${LAUNCHER}`,
      '/classic': `<!doctype html>${CLASSIC}${LAUNCHER}`,
      '/inline': `<!doctype html>${MODULE}<warmup-agent></warmup-agent>`,
    },
  });
});
test.afterAll(() => site.close());

for (const script of ['module', 'classic']) {
  test(`runs from the ${script} script, on a page that opens late`, async ({ page }) => {
    const complaints = complaintsOf(page);
    await page.clock.install({ time: new Date('2026-03-10T13:57:00Z') });
    await page.addInitScript(() => addEventListener('warmup-due', () => (document.title += 'due')));
    await page.goto(`${site.url}/${script}`);
    await page.getByRole('button', { name: 'in 3 minutes Warm up' }).click();
    await expect(page.getByRole('dialog', { name: 'Warm-up with Lydia' })).toHaveCSS('width', '380px');
    await completeRitual(page);
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('button', { name: 'Warm up' })).toBeFocused();
    await expect(page).toHaveTitle('due');
    expect(complaints).toEqual([]);
  });
}

test('the inline form downloads none of it', async ({ page }) => {
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  await page.goto(`${site.url}/inline`);
  await completeRitual(page);
  expect(paths.filter((path) => path.endsWith('.js'))).toEqual(['/warmup-agent.js']);
});
