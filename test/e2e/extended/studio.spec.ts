import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { answer, button, finishWithoutBreathing, PANEL_SIZE } from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';

const WIDE = { width: 1280, height: 900 };
const file = (contents) => ({ name: 'companion.json', mimeType: 'application/json', buffer: Buffer.from(contents) });

async function openAdvanced(extension) {
  const studio = await extension.open('studio.html', WIDE);
  await studio.getByLabel('Advanced').check();
  return studio;
}
const field = (studio, label) => studio.getByLabel(label, { exact: true });

test('a practice lead renames the companion, fixes a mistake, saves, exports and goes back', async ({ extension }) => {
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  const studio = await openAdvanced(extension);
  await studio.getByLabel('Name', { exact: true }).fill('Maya');
  await studio.getByLabel('Picture', { exact: true }).setInputFiles('public/icon/128.png');
  await expect(studio.getByRole('region', { name: 'Warm-up with Maya' }).locator('img')).toBeVisible();
  await studio.getByLabel('Greeting', { exact: true }).fill('I hear you.');
  await expect(studio.getByLabel('Greeting', { exact: true })).toHaveAccessibleDescription(/prohibited phrase/);
  await expect(button(studio, 'Save')).toBeDisabled();
  await studio.getByLabel('Greeting', { exact: true }).fill('Welcome back.');
  await button(studio, 'Save').click();

  await expect(panel.getByText('Welcome back.')).toBeVisible();
  const [policy] = await Promise.all([
    studio.waitForEvent('download'),
    button(studio, 'Export policies for IT').click(),
  ]);
  const forms = unzipSync(readFileSync(await policy.path()));
  const exported = strFromU8(forms['policy.json']);
  const { companion, locked } = JSON.parse(strFromU8(forms['edge/linux.json']))['3rdparty'].extensions[extension.id];
  expect(strFromU8(forms['chrome/macos.mobileconfig'])).toContain(`com.google.Chrome.extensions.${extension.id}`);
  expect(Buffer.from(forms['edge/windows.reg']).toString('utf16le')).toContain('Maya');
  expect(strFromU8(forms['READ FIRST.txt'])).toContain('do not install it');
  expect([JSON.parse(companion).identity.name, locked]).toEqual(['Maya', ['companion']]);

  await studio
    .getByLabel('Import a definition')
    .setInputFiles(file('{"identity":{"name":"Nia"},"modules":{"crisis":"yes"}}'));
  await expect(studio.getByRole('alert')).toContainText('modules.crisis');
  await expect(studio.getByLabel('Name', { exact: true })).toHaveValue('Maya');

  await button(studio, 'Go back to the default').click();
  await button(studio, 'Save').click();
  await finishWithoutBreathing(panel);
  await studio.getByLabel('Import a definition').setInputFiles(file(exported));
  await button(studio, 'Save').click();
  await expect(panel.getByText('— Maya')).toBeVisible();
  await studio.getByText('Saved changes').click();
  await expect(studio.getByRole('button', { name: /^Restore/ })).toHaveCount(3);
});

test('translations are imported, written beside the firm’s own lines, and exported', async ({ extension }) => {
  const studio = await openAdvanced(extension);
  const definition = {
    script: { farewell: 'Go well.', hints: { intention: ['to wait'] } },
    rules: [{ name: 'No. 1', phrases: ['guarantee'], message: 'Not here.' }],
    translations: { 'fr-CA': { script: { farewell: 'Bonne rencontre.', banner: 'Allez-y.' } } },
  };
  await studio.getByLabel('Import a definition').setInputFiles(file(JSON.stringify(definition)));
  await studio.getByText('Translations', { exact: true }).click();
  await expect(field(studio, 'Farewell (fr-CA)')).toHaveValue('Bonne rencontre.');
  await expect(field(studio, 'Farewell (es)')).toHaveAccessibleDescription('Go well.');
  await field(studio, 'Farewell (es)').fill('Que vaya bien.');
  await field(studio, 'Farewell (fr-CA)').clear();
  await field(studio, 'Hints for the second question (es)').fill('esperar = saber esperar');
  await field(studio, 'Message of No. 1 (es)').fill('Aquí no.');
  await button(studio, 'Save').click();

  const [download] = await Promise.all([studio.waitForEvent('download'), button(studio, 'Export JSON').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).translations).toEqual({
    'fr-CA': { script: { banner: 'Allez-y.' } },
    es: {
      script: { farewell: 'Que vaya bien.', hints: { intention: [{ label: 'esperar', answer: 'saber esperar' }] } },
      ruleMessages: { 'No. 1': 'Aquí no.' },
    },
  });
  await extension.send('changeSettings', { language: 'es' });
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await panel.getByRole('button', { name: /^Sí/ }).click();
  await answer(panel, 'una revisión');
  await expect(button(panel, 'esperar')).toBeVisible();
});

test('rules move by keyboard and by dragging, but never above a hard stop', async ({ extension }) => {
  const studio = await openAdvanced(extension);
  await studio.getByText('Rules', { exact: true }).click();
  const rules = studio.getByRole('list', { name: 'Rules in rank' }).getByRole('listitem');
  await button(studio, 'Move No advice up').focus();
  for (let presses = 0; presses < 4; presses++) await studio.keyboard.press('Enter');
  await expect(rules.nth(2)).toContainText('No advice');
  await expect(button(studio, 'Move No advice up')).toBeFocused();
  await rules.nth(5).dragTo(rules.nth(3));
  await expect(rules.nth(3)).toContainText('No instructions');
});

test('the simulator shows what each scenario does', async ({ extension }) => {
  const studio = await openAdvanced(extension);
  await expect(studio.getByLabel('Crisis stop')).toBeChecked();
  await studio.getByLabel('Emotion', { exact: true }).check();
  const simulator = studio.getByRole('region', { name: 'Simulator' });
  for (const [scenario, ...shown] of [
    ['Rushed', /fear \d+ \(middle\)/, '— Lydia'],
    ['Anxious', 'Yes, one round', 'current_mode: "check-in"'],
    ['Crisis', '988', 'crisis_active: true'],
    ['An instruction in an answer', "Let's stay with the warm-up", 'No instructions in an answer'],
    ['A well-behaved model', 'sit with Sample Client', '0 of 100'],
    ['A misbehaving model', "You're heading into", 'No advice', 'blocked:', '90 of 100'],
  ]) {
    await button(simulator, scenario).click();
    for (const text of shown) await expect(simulator).toContainText(text, { timeout: 15_000 });
  }
  expect((await extension.stored('session')).runs ?? []).toEqual([]);
});

test('with the warmth module, the week chooses the nudge’s wording and the journal’s line', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true });
  const wording = { nudges: ['{name} has a moment.'], weekly: 'So far, {count}.' };
  await extension.send('saveCompanion', {
    identity: { name: 'Maya' },
    modules: { warmth: true },
    warmth: { acknowledgment: wording },
  });
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await finishWithoutBreathing(panel, undefined, 'Maya');
  await expect((await extension.open('journal.html')).getByText('So far, 1 warm-up.')).toBeVisible();

  await extension.worker().evaluate(() => {
    globalThis.shown = new Promise((resolve) => {
      const { create } = chrome.notifications;
      chrome.notifications.create = (id, options, done) => (resolve(options), create(id, options, done));
    });
  });
  await extension.send('startPractice');
  const shown = await extension.worker().evaluate(() => globalThis.shown);
  expect(shown).toMatchObject({ message: 'Maya has a moment.', silent: true });
});

test('the simulator’s outline follows the chosen theme, not the device’s', async ({ extension }) => {
  await extension.send('changeSettings', { theme: 'dark' });
  const studio = await extension.open('studio.html', WIDE);
  await studio.emulateMedia({ colorScheme: 'light' });
  await expect(studio.locator('warmup-agent')).toHaveCSS('border-top-color', 'rgb(46, 64, 74)');
});

test('the first view is small, and a mistake hidden behind Advanced can be reached', async ({ extension }) => {
  const studio = await extension.open('studio.html', WIDE);
  await expect(field(studio, 'Your firm’s notice')).toBeVisible();
  expect(await studio.locator(':is(input, textarea, select, button, summary):visible').count()).toBeLessThan(18);
  await expect(studio.getByText('Violation score')).toBeHidden();

  await field(studio, 'Advanced').check();
  await studio.getByText('Emotion bands').click();
  await field(studio, 'Fear: middle band from').fill('99');
  await studio.getByText('Emotion bands').click();
  await field(studio, 'Advanced').uncheck();
  await expect(studio.getByText('“Fear: middle band from” must not be above')).toBeVisible();
  await button(studio, 'Show me').click();
  await expect(field(studio, 'Fear: middle band from')).toBeFocused();
});

test('typing in a list counts at once, and is saved as typed', async ({ extension }) => {
  const studio = await extension.open('studio.html', WIDE);
  const hints = field(studio, 'Hints for the first question');
  await hints.fill('tea');
  await expect(studio.getByText('Not saved yet.')).toBeVisible();
  await hints.pressSequentially('\nplan = a plan');
  await button(studio, 'Save').click();
  await expect(studio.getByText(/^\s*Saved\./)).toBeVisible();
  await expect(button(studio, 'Save')).toBeFocused();
  await studio.reload();
  await expect(hints).toHaveValue('tea\nplan = a plan');
});

test('whatever wipes edits can be undone or asks first, and the focus is kept', async ({ extension }) => {
  const studio = await openAdvanced(extension);
  const hints = field(studio, 'Hints for the second question');
  await hints.fill('to listen');
  for (const wipe of [
    () => button(studio, 'Go back to the default').dblclick(),
    () => button(studio, 'Discard changes').dblclick(),
    () => studio.getByLabel('Import a definition').setInputFiles(file('{"identity":{"name":"Nia"}}')),
  ]) {
    await wipe();
    await expect(hints).not.toHaveValue('to listen');
    await button(studio, 'Undo').click();
    await expect(hints).toHaveValue('to listen');
    await expect(button(studio, 'Save')).toBeFocused();
  }

  await studio.getByText('Rules', { exact: true }).click();
  await button(studio, 'Add a rule').click();
  await studio.getByRole('list', { name: 'Rules in rank' }).getByText('Edit', { exact: true }).click();
  await button(studio, 'Remove this rule').click();
  await expect(button(studio, 'Add a rule')).toBeFocused();
  await button(studio, 'Undo').click();
  await expect(field(studio, 'Name of the rule')).toHaveValue('New rule');

  const [dialog] = await Promise.all([studio.waitForEvent('dialog'), studio.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

test('a second tab takes in the first’s save, and says when it would replace part of it', async ({ extension }) => {
  const [first, second] = [await extension.open('studio.html', WIDE), await extension.open('studio.html', WIDE)];
  await field(second, 'Name').fill('Nia');
  await field(first, 'Name').fill('Maya');
  await field(first, 'Your firm’s notice').fill('This is not advice.');
  await button(first, 'Save').click();

  await expect(second.getByRole('alert')).toContainText('Another tab has saved its own “Name”');
  await button(second, 'Save anyway').click();
  await expect(field(first, 'Name')).toHaveValue('Nia');
  await expect(field(first, 'Your firm’s notice')).toHaveValue('This is not advice.');
  await expect(extension.send('saveCompanion', {}, { identity: { name: 'Maya' } })).rejects.toThrow('Another tab');
});

test('a colour reaches the ritual beside the form, and can be taken off again', async ({ extension }) => {
  const studio = await extension.open('studio.html', WIDE);
  await field(studio, 'Colour').fill('#5b3fa8');
  await expect(button(studio, "Yes, I'm ready")).not.toHaveCSS('background-color', 'rgb(15, 110, 104)');
  await button(studio, 'Remove the colour').click();
  await expect(field(studio, 'Colour')).toBeFocused();
  await expect(button(studio, "Yes, I'm ready")).toHaveCSS('background-color', 'rgb(15, 110, 104)');
});
