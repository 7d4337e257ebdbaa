// What the built extension's worker costs: its wake-ups through a night, and the opening of the popup among many tabs.
import { CHANGE_LOCK } from '../../platform/background/work.js';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR, MINUTE, SECOND } from '../../core/time.js';
import { google, meetingIn } from '../support/advisor.js';
import { DayPlayer, timeOn } from '../support/days.js';
import { expect, Extension } from '../support/extension.js';
import { median, report } from './support/index.js';

const NIGHT = { from: timeOn(0, '18:00'), to: timeOn(1, '07:00') };
const OPENINGS = 7;
/** Long enough for every tab that was asked to have answered. */
const AFTERMATH = 2 * SECOND;

async function withExtension(use: (extension: Extension) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), 'warmup-'));
  const extension = new Extension(folder);
  await extension.launch();
  await use(extension).finally(() => extension.close());
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

async function wakeUpsAtRest(extension: Extension) {
  const player = new DayPlayer(extension);
  await player.setClock(NIGHT.from);
  const start = timeOn(1, '10:00');
  await extension.visit(...google([{ id: 'a', title: 'Annual review', start, end: start + HOUR }], { date: start }));
  await expect.poll(extension.titles).toHaveLength(1);
  await extension.send('refresh');

  // With nothing to do, a wake-up changes no alarm, so the night's are those that are set now.
  const alarms = await extension.call(() => chrome.alarms.getAll());
  const ringsOf = ({ periodInMinutes, scheduledTime }) =>
    periodInMinutes ? (NIGHT.to - NIGHT.from) / (periodInMinutes * MINUTE) : Number(scheduledTime < NIGHT.to);
  const rings = alarms.reduce((sum, alarm) => sum + ringsOf(alarm), 0);
  report('Wake-ups an hour through a night', rings / ((NIGHT.to - NIGHT.from) / HOUR), { atMost: 2 });
}

/** The time for which the worker's lock is held, from the popup's opening until the tabs have answered. */
async function costOfOpening(extension: Extension) {
  const times = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await sleep(AFTERMATH);
    await extension.worker().evaluate(() => (globalThis.heldFor = 0));
    const popup = await extension.open('popup.html');
    await sleep(AFTERMATH);
    times.push(await extension.worker().evaluate(() => globalThis.heldFor));
    await popup.close();
  }
  return median(times);
}

async function openingAmongTabs(extension: Extension) {
  // As text, since the compiler's helpers do not reach the worker.
  await extension.worker().evaluate(`{
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (name, use) => request(name, async (lock) => {
      const start = performance.now();
      try { return await use(lock); } finally { if (name === '${CHANGE_LOCK}') globalThis.heldFor += performance.now() - start; }
    });
  }`);
  const meetings = Array.from({ length: 40 }, (_, n) => meetingIn(30 + 10 * n, `Annual review ${n}`));
  const openTabs = async (count: number) => {
    for (let tab = 0; tab < count; tab++) await extension.visit(...google(meetings));
  };
  await openTabs(2);
  const withTwo = await costOfOpening(extension);
  await openTabs(18);
  const withTwenty = await costOfOpening(extension);
  report('The worker’s time for one opening of the popup, with 2 calendar tabs (ms)', withTwo);
  report('The same with 20 tabs, against 2', withTwenty / withTwo, { atMost: 2 });
}

await withExtension(wakeUpsAtRest);
await withExtension(openingAmongTabs);
