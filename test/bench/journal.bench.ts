// The real extension's journal in Chromium, with 100 entries and with a working life's 10,000.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toJsonFiles } from '../../core/journal/exchange.js';
import { Extension } from '../support/extension.js';
import { entry, intending } from '../support/journal-entries.js';
import { medianTimes, report } from './support/index.js';

const folder = mkdtempSync(join(tmpdir(), 'warmup-bench-'));

/** Ten years of entries, each with answers, a meeting and a reflection, and a thousand different intentions. */
async function journalOf(size) {
  const extension = new Extension(join(folder, String(size)));
  await extension.launch();
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  await extension.call(
    async ([count, sample]) => {
      const entries = Array.from({ length: count }, (_, n) => ({
        ...sample,
        id: `old-${n}`,
        startedAt: new Date(Date.now() - ((n + 1) / count) * 3650 * 86_400_000).toISOString(),
        durationMs: 30_000 + ((n * 7919) % 200_000),
        answers: { meetingType: 'an annual review', intention: `to listen ${n % 1000}`, clientFeeling: 'heard' },
      }));
      const records = entries.flatMap((run) => [
        { ...run, meetingStart: run.startedAt },
        { start: run.startedAt },
        { runId: run.id, reflectedAt: run.startedAt, answer: 'kept', intention: run.answers.intention },
      ]);
      const { fault } = await chrome.runtime.sendMessage({ command: 'importJournal', input: [records] });
      if (fault) throw new Error(JSON.stringify(fault));
    },
    [size, entry()],
  );
  return extension;
}

const append = (extension) => () =>
  extension.endRun(
    entry({
      startedAt: new Date().toISOString(),
      answers: { meetingType: 'a review', intention: 'to slow down', clientFeeling: 'heard' },
    }),
  );

const openInsights = (extension) => async () => {
  const page = await extension.open('journal.html');
  await page.getByRole('table', { name: 'Recent weeks' }).waitFor({ timeout: 0 });
  await page.close();
};

const [small, large] = [await journalOf(100), await journalOf(10_000)];
const appends = await medianTimes({ small: append(small), large: append(large) }, 41);
report('An append with 100 entries, in ms', appends.small);
report('An append with 10,000 entries, against 100', appends.large / appends.small, { atMost: 1.5 });
const openings = await medianTimes({ small: openInsights(small), large: openInsights(large) });
report('Opening the insights with 10,000 entries, against 100', openings.large / openings.small);
report('Opening the insights with 10,000 entries, in ms', openings.large, { atMost: 1000 });

/** The longest that anything, a nudge included, waits for its turn while `action` runs. */
async function longestWait(extension, action) {
  await extension.call(() => {
    globalThis.waits = [];
    setInterval(async () => {
      const asked = performance.now();
      // A command that takes its turn, and changes nothing.
      await chrome.runtime.sendMessage({ command: 'claimRun', input: ['no run', {}] });
      globalThis.waits.push(performance.now() - asked);
    }, 100);
  });
  const began = performance.now();
  await action();
  return {
    took: performance.now() - began,
    wait: await extension.call(() => Math.max(...globalThis.waits)),
  };
}

const path = join(folder, 'journal.json');
const many = Array.from({ length: 220_000 }, (_, n) => ({
  ...intending('to listen more than I speak'),
  startedAt: new Date(Date.now() - n * 1_400_000).toISOString(),
}));
writeFileSync(path, toJsonFiles(many)[0]);
const page = await small.open('journal.html');
const { took, wait } = await longestWait(small, async () => {
  await page.getByLabel('Import a JSON export').setInputFiles(path);
  await page.getByText(/^Imported/).waitFor({ timeout: 0 });
});
report('A 50 MB import, in ms', took);
report('The worker’s longest wait during it, in ms', wait);
report('That wait, as a share of the import', wait / took, { atMost: 0.05 });
await page.close();
const began = performance.now();
await openInsights(small)();
report('Opening the insights after it, in ms', performance.now() - began);

await Promise.all([small.close(), large.close()]);
rmSync(folder, { recursive: true, force: true });
