import { readFileSync } from 'node:fs';
import {
  answer,
  answerAll,
  button,
  chooseMore,
  finishWithoutBreathing,
  openRow,
  PANEL_SIZE,
  pressEnter,
} from '../../support/advisor.js';
import { expect, test } from '../../support/extension.js';
import { entry, intending } from '../../support/journal-entries.js';

const outcomes = async (extension) =>
  (await extension.journal()).map(({ status, abandonedAt }) => abandonedAt ?? status).sort();

test('the journal is off until asked for, keeps answers only if asked again, and exports and imports', async ({
  extension,
}) => {
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await finishWithoutBreathing(panel);
  await expect.poll(async () => (await extension.stored('local')).completedRuns).toBe(1);
  expect(await extension.journal()).toEqual([]);

  const options = await extension.open('options.html');
  await openRow(options, 'Journal');
  await options.getByLabel('Keep a journal of outcomes').check();
  await expect(options.getByLabel('Also keep my answers')).not.toBeChecked();
  await chooseMore(panel, 'Start over');
  await finishWithoutBreathing(panel);
  await expect.poll(extension.journal).toEqual([expect.not.objectContaining({ answers: expect.anything() })]);
  await expect(button(panel, 'Use the brief pace')).toBeVisible();

  await options.getByLabel('Also keep my answers').check();
  await chooseMore(panel, 'Start over');
  await expect(panel.getByText('saved in your journal')).toBeVisible();
  await finishWithoutBreathing(panel, ['a review', '=to be curious', 'heard']);
  await chooseMore(panel, 'Start over');

  const journal = await extension.open('journal.html');
  await journal.getByText('More figures').click();
  await expect(journal.getByRole('row', { name: 'Went without 2' })).toBeVisible();
  const save = async (name) => {
    const [file] = await Promise.all([journal.waitForEvent('download'), button(journal, name).click()]);
    return file.path();
  };
  expect(readFileSync(await save('Export CSV'), 'utf8')).toContain(",'=to be curious,");
  const exported = await save('Export JSON');
  await journal
    .getByRole('button', { name: /Delete the entry/ })
    .last()
    .click();
  await expect(journal.getByRole('row', { name: 'Went without 1' })).toBeVisible();
  await journal.getByLabel('Import a JSON export').setInputFiles(exported);
  await expect(journal.getByText('Imported 1 entry. 1 was already here.')).toBeVisible();

  await answerAll(panel, ['a review']);
  await expect(button(panel, '=to be curious')).toBeVisible();
  await button(journal, 'Delete everything').click();
  await button(journal, 'Yes, delete every entry for good').click();
  await expect(journal.getByText('Nothing here yet.')).toBeVisible();
  await expect(button(panel, '=to be curious')).toHaveCount(0);
});

test('every run is recorded once: a closed popup, two windows at once, a killed worker, a quit browser', async ({
  extension,
}) => {
  await extension.send('changeSettings', { journal: true });
  const popup = await extension.openPopup();
  await answerAll(popup, ['a review']);
  await expect(popup.getByRole('textbox', { name: /one intention/ })).toBeVisible();
  await popup.close();
  // A closed popup's run is kept for two seconds before it is recorded.
  const recorded = () => expect.poll(() => outcomes(extension), { timeout: 15_000 });
  await recorded().toEqual(['QUESTION_2']);

  const windows = [
    await extension.open('sidepanel.html'),
    await extension.open('sidepanel.html'),
    await extension.open('sidepanel.html'),
  ];
  for (const page of windows) await answerAll(page);
  const untouched = await extension.open('popup.html');
  await expect.poll(async () => (await extension.stored('session')).runs).toHaveLength(4);
  await extension.stopWorker();
  await untouched.close();
  await Promise.all(windows.slice(1).map((page) => button(page, "No thanks, I'm ready").dispatchEvent('click')));
  await recorded().toEqual(['QUESTION_2', 'WELCOME', 'complete', 'complete']);

  await extension.close();
  await extension.launch();
  await expect
    .poll(() => outcomes(extension))
    .toEqual(['BREATHING_OFFER', 'QUESTION_2', 'WELCOME', 'complete', 'complete']);
});

test('a write that fails is shown', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true });
  await extension.worker().evaluate(() => {
    FileSystemWritableFileStream.prototype.write = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await finishWithoutBreathing(panel);
  await expect(panel.getByRole('alert')).toContainText('disk is full');
});

test('with the setting on, a closed popup goes on in the panel as the same run', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true, resume: true });
  const popup = await extension.openPopup();
  await answerAll(popup, ['a review of the trust']);
  await expect.poll(async () => JSON.stringify((await extension.stored('session')).runs)).toContain('the trust');
  await popup.close();
  await expect.poll(async () => (await extension.stored('session')).runs[0].detachedAt).toBeTruthy();
  expect(JSON.stringify(await extension.stored('local'))).not.toContain('the trust');

  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await answer(panel, 'to listen', 'heard');
  await button(panel, "No thanks, I'm ready").click();
  await expect(panel.getByText("You're heading into a review of the trust")).toBeVisible();
  await expect.poll(() => outcomes(extension)).toEqual(['complete']);
  await panel.close();
  await expect.poll(async () => (await extension.stored('session')).runs).toEqual([]);
});

test('a double click deletes one entry, which Undo brings back even with the journal off', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  const entries = [intending('calm'), intending('calm')].map((run, n) => ({ ...run, durationMs: [58_000, 12_000][n] }));
  await extension.send('importJournal', entries);
  await extension.send('changeSettings', { journal: false });
  const journal = await extension.open('journal.html');
  await journal.getByText('More figures').click();
  await expect(journal.getByText('35 s', { exact: true })).toBeVisible();
  await expect(journal.getByRole('row', { name: 'Under 1 minute 2' })).toBeVisible();

  const [deletes, undos] = [/^Delete the entry/, /^Undo/].map((name) => journal.getByRole('button', { name }));
  await deletes.first().dblclick({ delay: 150 });
  await expect(journal.getByRole('row', { name: 'Under 1 minute 1' })).toBeVisible();
  await expect(undos).toHaveCount(1);
  expect(await extension.journal()).toHaveLength(1);

  await pressEnter(deletes);
  await expect(journal.getByText('Nothing here yet.')).toBeVisible();
  await expect(undos.last()).toBeFocused();
  await pressEnter(journal);
  await expect(deletes).toBeFocused();
  await undos.click();
  await expect.poll(extension.journal).toEqual(expect.arrayContaining(entries));
});

test('old entries stay while the journal is off, and a huge paste is cut', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  await extension.send('importJournal', [entry({ startedAt: '2020-01-01T00:00:00.000Z' })]);
  await extension.endRun({ ...intending('x'.repeat(2 ** 20)), startedAt: new Date().toISOString() });
  await extension.send('changeSettings', { journal: false, retentionDays: 30 });
  await extension.ring('upkeep');
  const options = await extension.open('options.html');
  await openRow(options, 'Journal');
  await expect(options.getByLabel('Keep entries for')).toHaveAccessibleDescription(/Nothing is deleted while/);
  expect(await extension.journal()).toHaveLength(2);

  await extension.send('changeSettings', { journal: true });
  await expect
    .poll(async () => (await extension.journal()).map(({ answers }) => answers?.intention.length))
    .toEqual([2000]);
});

test('the insights open with the month, and a deleted run’s reflection comes back with it', async ({ extension }) => {
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  const starts = [3, 2, 1].map((seconds) => new Date(Date.now() - seconds * 1000).toISOString());
  const runs = starts.slice(1).map((start) => entry({ startedAt: start, meetingStart: start }));
  const [, { id: runId, meetingStart }] = runs;
  const reflection = { runId, meetingStart, reflectedAt: meetingStart, answer: 'kept', intention: 'to slow down' };
  await extension.send('importJournal', [...runs, reflection, ...starts.map((start) => ({ start }))]);
  const journal = await extension.open('journal.html');
  const whole = journal.getByText(
    'This month you warmed up before 2 of 3 client meetings. You kept your intention once.',
  );
  await expect(whole).toBeVisible();
  await expect(journal.getByRole('row', { name: 'to slow down 1' })).toBeVisible();
  await expect(journal.getByText('Completion rate')).toBeHidden();

  await journal
    .getByRole('button', { name: /^Delete the entry/ })
    .first()
    .click();
  await expect(journal.getByText('This month you warmed up before 1 of 3 client meetings.')).toBeVisible();
  await journal.getByRole('button', { name: /^Undo/ }).click();
  await expect(whole).toBeVisible();
});

test('a journal that is off leads to its switch', async ({ extension }) => {
  const journal = await extension.open('journal.html');
  const [options] = await Promise.all([
    extension.context.waitForEvent('page'),
    button(journal, 'Switch it on in the settings').click(),
  ]);
  await expect(options.getByLabel('Keep a journal of outcomes')).toBeFocused();
});
