import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import {
  answerAll,
  button,
  chooseMore,
  choose,
  finishWithoutBreathing,
  meetingIn,
  openRow,
  outlook,
  PANEL_SIZE,
  useEveryFeature,
} from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** In light and dark, and with nothing to scroll sideways. */
async function expectAccessible(page) {
  await page.bringToFront();
  await page.evaluate(AXE);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target.flat().at(-1))}`),
        `${page.url()} ${colorScheme}`,
      )
      .toEqual([]);
  }
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url())
    .toBeLessThanOrEqual(0);
}

test('the panel and the popup, in each of their states', async ({ extension }) => {
  test.slow();
  const panel = await extension.open('sidepanel.html', { width: 320, height: 640 });
  await button(panel, "Yes, I'm ready").waitFor();
  await expectAccessible(panel);

  const link = { place: 'https://meet.google.com/abc-defg-hij' };
  await extension.visit(
    ...outlook([
      meetingIn(-10, 'Okafor call'),
      meetingIn(4, 'Harlow review', link),
      meetingIn(60, 'Lunch'),
      meetingIn(90, 'Ito', link),
      meetingIn(99, 'x', { label: '?' }),
    ]),
  );
  await button(panel, 'Show titles').waitFor();
  await expectAccessible(panel);
  const popup = await extension.open('popup.html', { width: 360, height: 600 });
  await button(popup, "Yes, I'm ready").waitFor();
  await expectAccessible(popup);
  await button(panel, 'Show titles').click();
  await expectAccessible(panel);
  await choose(panel, 'Ito', 'Why a client meeting?');
  await expectAccessible(panel);
  await panel.getByRole('menuitem', { name: 'Remove' }).click();
  await button(panel, 'Undo').waitFor();
  await expectAccessible(panel);
  await button(panel, 'Warm up').click();
  await finishWithoutBreathing(panel);
  await expectAccessible(panel);

  await extension.send('changeSettings', { model: 'on-device' });
  await extension.send('saveCompanion', {
    guardrails: { notice: 'See <a href="https://firm.example/">the policy</a>.', modelRegions: ['US'] },
  });
  await chooseMore(panel, 'Start over');
  for (const name of ['I understand', 'US']) {
    await button(panel, name).waitFor();
    await expectAccessible(panel);
    await button(panel, name).click();
  }
  await expectAccessible(panel);
  await answerAll(panel, ['I want to end my life']);
  await expectAccessible(panel);
});

test('every page that fills a tab, with everything unfolded', async ({ extension }) => {
  test.slow();
  await useEveryFeature(extension, 'to slow down');
  await extension.send('saveCompanion', { rules: [{ name: 'Own', phrases: ['a'], message: 'b' }] });
  for (const name of ['welcome', 'options', 'journal', 'studio']) {
    const page = await extension.open(`${name}.html`, { ...PANEL_SIZE, width: 320 });
    await page.getByRole('heading', { level: 2 }).nth(1).waitFor();
    if (name === 'options') await openRow(page, 'Add a calendar');
    if (name === 'studio') await page.getByLabel('Advanced').check();
    await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectAccessible(page);
  }
});
