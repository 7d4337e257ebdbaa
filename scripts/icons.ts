// Redraws public/icon/ and the phone page's icon from icon.svg: npx tsx scripts/icons.ts
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { ensureChromium, OFFLINE_FLAGS } from './chromium.js';
import { ROOT } from './project.js';

const SIZES = [16, 32, 48, 96, 128];

const browser = await chromium.launch({ executablePath: ensureChromium(), args: OFFLINE_FLAGS });
try {
  const page = await browser.newPage();
  await page.setContent(`<body style="margin: 0">${readFileSync(join(ROOT, 'scripts/icon.svg'), 'utf8')}</body>`);
  for (const size of SIZES) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: join(ROOT, `public/icon/${size}.png`), omitBackground: true });
  }
  // A phone cuts its own shape out of a full square.
  await page.addStyleTag({ content: 'body { padding: 64px; background: #14284b } svg { display: block }' });
  await page.setViewportSize({ width: 512, height: 512 });
  await page.screenshot({ path: join(ROOT, 'components/phone/icon.png') });
} finally {
  await browser.close();
}
