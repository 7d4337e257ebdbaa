import { answer, button, meetingIn, outlook, PANEL_SIZE, useEveryFeature } from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';
import { expectTranslated, usePseudoLanguage } from '../../support/pseudo-language.js';

const GIVEN = ['harlow', 'okafor', 'ito', 'lunch', 'meet', 'escuchar', 'review', 'heard'];
const LINK = { place: 'https://meet.google.com/abc-defg-hij' };

/** Records the notifications that the worker shows from here on. */
async function watchNotifications(extension) {
  await extension.worker().evaluate(() => {
    const create = chrome.notifications.create.bind(chrome.notifications);
    globalThis.shown = [];
    chrome.notifications.create = (id, options, ...rest) => (
      globalThis.shown.push(options),
      create(id, options, ...rest)
    );
  });
  return () => extension.worker().evaluate(() => globalThis.shown.at(-1));
}

test.describe('in a French browser', () => {
  test.skip(process.platform === 'darwin', 'A Mac’s browser takes its language from the system.');
  test.use({ launchOverrides: { args: ['--lang=fr'], env: { LANGUAGE: 'fr' }, locale: 'fr-CA' } });

  test('the manifest, the first page and a nudge are in French, with no English painted first', async ({
    extension,
  }) => {
    expect(await extension.call(() => chrome.runtime.getManifest().name)).toBe('Warm-Up avec Lydia');
    await extension.context.addInitScript(() => {
      new MutationObserver(() => {
        if (document.body?.firstElementChild) window.firstLanguage ??= document.documentElement.lang;
      }).observe(document, { childList: true, subtree: true });
    });
    const welcome = await extension.open('welcome.html');
    await expect(welcome.getByRole('heading', { level: 1 })).toHaveText('Un moment avant d’entrer');
    expect(await welcome.evaluate(() => window.firstLanguage)).toBe('fr');

    const notification = await watchNotifications(extension);
    await extension.visit(...outlook([meetingIn(4)]));
    await expect.poll(notification).toMatchObject({
      title: expect.stringMatching(/^Votre rencontre de \d+\D+\d\d$/),
      message: 'Prenez un moment avec Lydia avant d’entrer.',
    });
  });
});

test('the setting changes every open page at once, and outlasts the worker, but leaves the studio', async ({
  extension,
}) => {
  const [panel, studio] = [await extension.open('sidepanel.html'), await extension.open('studio.html')];
  const options = await extension.open('options.html#language');
  await options.getByLabel('Language').selectOption('Español');
  await expect(options).toHaveTitle('Configuración · Warm-Up con Lydia');
  await expect(options.getByLabel('Idioma')).toBeFocused();
  await expect(panel.getByText('Hola.')).toBeVisible();
  await expect(studio.locator('html')).toHaveAttribute('lang', 'en');

  await extension.stopWorker();
  await extension.send('startPractice');
  expect(await extension.titles()).toEqual(['Reunión de prueba (no está en tu calendario)']);
  expect(await extension.call(() => chrome.action.getTitle({}))).toMatch(/^Prepárate para tu reunión/);

  await options.getByLabel('Idioma').selectOption('English');
  await expect(button(panel, "Yes, I'm ready").or(button(panel, 'Warm up'))).toBeVisible();
});

test('the panel, the popup and the nudge have no stray English and no clipped text', async ({ extension }) => {
  // "Show titles" comes only as the first meeting nears, which takes up to two minutes.
  test.setTimeout(300_000);
  const pseudo = await usePseudoLanguage(extension);
  await extension.send('changeSettings', { carryIntention: true, nudgeWindow: true, journal: true });
  const check = (page, screen) => expectTranslated(page, screen, GIVEN);
  const press = (page, name) => button(page, pseudo(name)).click();

  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await button(panel, pseudo('More')).waitFor();
  await check(panel, 'the empty panel');

  const nudged = extension.context.waitForEvent('page', (page) => page.url().endsWith('nudge.html'));
  await extension.visit(
    ...outlook([
      meetingIn(4, 'Harlow', LINK),
      meetingIn(34, 'Okafor'),
      meetingIn(90, 'Lunch'),
      meetingIn(150, 'Ito', LINK),
      meetingIn(199, 'x', { label: '?' }),
    ]),
  );
  const nudge = await nudged;
  await button(nudge, pseudo('Warm up now')).waitFor();
  await check(nudge, 'the small window');

  const popup = await extension.open('popup.html', { width: 360, height: 600 });
  await press(popup, 'More');
  await check(popup, 'the popup');

  await press(panel, 'Show titles');
  await panel.getByRole('listitem').filter({ hasText: 'Ito' }).getByRole('button').click();
  await panel.getByRole('menuitem', { name: pseudo('Why a client meeting?') }).click();
  await check(panel, 'the agenda, with a reason');
  await panel.keyboard.press('Escape');
  await press(panel, 'Check my week');
  await button(panel, pseudo('Save')).waitFor();
  await check(panel, 'the week');
  await press(panel, 'Save');

  await press(panel, 'Warm up');
  await panel.getByRole('button', { name: /^Sí/ }).click();
  await answer(panel, 'una revisión', 'escuchar', 'calma');
  await panel.getByRole('button', { name: /^No, gracias/ }).click();
  await button(panel, pseudo('Done')).waitFor();
  await check(panel, 'the closing');
  await press(panel, 'Set an intention for it');
  await button(panel, pseudo('Keep for today')).waitFor();
  await check(panel, 'an intention set ahead');
});

test('the pages that fill a tab have no stray English and no clipped text', async ({ extension }) => {
  test.slow();
  const pseudo = await usePseudoLanguage(extension);
  await useEveryFeature(extension, 'escuchar');
  for (const name of ['welcome', 'options', 'journal']) {
    const page = await extension.open(`${name}.html`, PANEL_SIZE);
    await page.getByRole('heading', { level: 2 }).nth(1).waitFor();
    await expectTranslated(page, name, GIVEN);
    await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
    if (name === 'options') {
      await button(page, pseudo('Test the nudge')).click();
      await button(page, pseudo('No, nothing came')).click();
      await button(page, pseudo('Add a calendar')).click();
      await page.getByLabel(pseudo('Calendar address')).fill('nada');
      await button(page, pseudo('Subscribe')).click();
      await page.getByRole('alert').waitFor();
    }
    await expectTranslated(page, `${name}, unfolded`, GIVEN);
  }
});
