// Redraws public/icon/ from icon.svg: npx tsx scripts/icons.ts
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
} finally {
  await browser.close();
}
